within Drivetrain;
package SteeredWheels "Wheels of the steered car, with forward and side forces"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>Each has the tyre law of its namesake in <a href=\"modelica://Drivetrain.Wheels\">Wheels</a>, so one car file fits both. <a href=\"modelica://Drivetrain.Interfaces.PartialSteeredWheel\">PartialSteeredWheel</a> has what they share.</p>
</html>"));
end SteeredWheels;
