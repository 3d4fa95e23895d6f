within Drivetrain.UsersGuide;
class Conventions "Signs, starts and options"
  extends Icons.Information;
  annotation (
    DocumentationClass = true,
    Documentation(info = "<html>
<p><strong>Signs.</strong> Positive speeds and torques drive the car forwards. Side A is left, or front in a centre differential. Curvature
and yaw moment are positive to the left.</p>
<p><strong>Starts.</strong> Each group of rigidly joined parts needs exactly one part that sets its start. An engine, a differential, a body,
a speed source and an inertia each set their own. Wheels, brakes, clutches, fixed gearboxes and dynamometers set none.
If the compiler says that the initial conditions are over-specified, clear <code>setsStart</code>, <code>setsShaftStart</code> or <code>useStartSpeed</code> on one part.</p>
<p><strong>Options.</strong> Most are off at zero, such as a shaft's <code>stiffness</code> or a tyre's <code>relaxationLength</code>, and then add no state.
The <strong>Structure</strong> tab shows the switches that follow from them; leave those alone. After you change such an option in
OMEdit, simulate afresh and do not re-simulate.</p>
<p><strong>Tolerance.</strong> Use 1e-8, as the examples do. At 1e-6 the energy balance is often off by more than 1e-5.</p>
</html>"));
end Conventions;
