// Paints solids with WebGL 2.

const VERTEX = `#version 300 es
uniform mat4 lens, place;
layout(location = 0) in vec4 corner;
out vec3 position;
out float tint;
void main() {
  position = (place * vec4(corner.xyz, 1.0)).xyz;
  tint = corner.w;
  gl_Position = lens * vec4(position, 1.0);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
uniform vec3 colour;
in vec3 position;
in float tint;
out vec4 pixel;
void main() {
  vec3 normal = normalize(cross(dFdx(position), dFdy(position)));
  vec3 key = normalize(vec3(-0.35, 0.75, 0.6));
  float fill = max(dot(normal, normalize(vec3(0.8, -0.1, 0.5))), 0.0);
  float light = 0.27 + 0.08 * normal.y + 0.68 * max(dot(normal, key), 0.0) + 0.28 * fill;
  float shine = pow(max(dot(normal, normalize(key - normalize(position))), 0.0), 36.0);
  vec3 paint = mix(pow(colour, vec3(2.2)), vec3(1.0), 0.7 * tint);
  pixel = vec4(pow(paint * light + 0.22 * shine, vec3(1.0 / 2.2)), 1.0);
}`;

export class Renderer {
  #solids = [];

  /** Returns null where the browser has no WebGL 2. */
  static on(canvas) {
    const context = canvas.getContext("webgl2");
    return context && new Renderer(context);
  }

  constructor(gl) {
    this.gl = gl;
    const program = gl.createProgram();
    for (const [kind, source] of [
      [gl.VERTEX_SHADER, VERTEX],
      [gl.FRAGMENT_SHADER, FRAGMENT],
    ]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.enable(gl.DEPTH_TEST);
    gl.enableVertexAttribArray(0);
    this.uniform = (name) => gl.getUniformLocation(program, name);
  }

  load(solids) {
    const { gl } = this;
    for (const { buffer } of this.#solids) gl.deleteBuffer(buffer);
    this.#solids = solids.map(({ corners, ...solid }) => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners), gl.STATIC_DRAW);
      return { ...solid, buffer, count: corners.length / 4 };
    });
  }

  /** `colourOf` gives "#rrggbb" for a colour's name, or nothing to leave those solids out. */
  draw(lens, view, pose, colourOf) {
    const { gl } = this;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.uniformMatrix4fv(this.uniform("lens"), false, lens.toFloat32Array());
    for (const { body, colour, buffer, count } of this.#solids) {
      const hex = colourOf(colour);
      if (!hex) continue;
      const shares = [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16) / 255);
      gl.uniform3fv(this.uniform("colour"), shares);
      gl.uniformMatrix4fv(this.uniform("place"), false, view.multiply(pose[body]).toFloat32Array());
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);
      gl.drawArrays(gl.TRIANGLES, 0, count);
    }
  }
}
