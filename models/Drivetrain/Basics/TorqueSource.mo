within Drivetrain.Basics;
model TorqueSource "Applies a torque, whatever the speed"
  extends Icons.Source;
  extends Interfaces.PartialSource;
  parameter Units.Torque torque = 0 "Torque at the start"
    annotation (Dialog(group = "Torque", enable = not useInput));
  parameter Units.TorqueRate torqueRate = 0 "Steady growth of the torque"
    annotation (Dialog(group = "Torque", enable = not useInput));
  parameter Boolean useInput = false "Take the torque from a signal"
    annotation (Evaluate = true, Dialog(group = "Torque"));
  Interfaces.RealInput torqueInput(unit = "N.m") if useInput "Torque"
    annotation (Placement(transformation(origin = {-110, 0}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.Flange flange "Shaft that is driven"
    annotation (Placement(transformation(origin = {100, 0}, extent = {{-10, -10}, {10, 10}})));
  Units.Torque appliedTorque "Torque applied now";
protected
  Interfaces.RealInput command(unit = "N.m") "Torque asked for"
    annotation (Placement(transformation(origin = {-70, 0}, extent = {{-10, -10}, {10, 10}})));
equation
  connect(torqueInput, command)
    annotation (Line(points = {{-110, 0}, {-70, 0}}, color = {0, 0, 127}));
  if not useInput then
    command = torque + torqueRate * time;
  end if;
  appliedTorque = command;
  flange.tau = -appliedTorque;
  sourcePower = appliedTorque * der(flange.phi);
  annotation (
    Icon(graphics = {
      Text(extent = {{-40, 40}, {40, -40}}, textString = "T", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>A positive torque speeds the shaft up. Its work is a source in the energy ledger.</p>
</html>"));
end TorqueSource;
