within Drivetrain;
package Interfaces "Connectors, and the partial models that parts are built on"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>To write a part, extend the partial model of its kind and add its law. The flanges and signals have the same structure
as those of the Modelica Standard Library, so the two can be connected.</p>
</html>"));
end Interfaces;
