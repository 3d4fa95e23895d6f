within Drivetrain;
package Examples "Manoeuvres, ready to simulate"
  extends Icons.Examples;
  annotation (
    Documentation(info = "<html>
<p>Each is also a preset of the <code>pysim</code> command, under its name in lower case with hyphens: <code>IceOpen</code> is <code>ice-open</code>.</p>
<p>They are listed here by the question that they answer. The report and the live page take their groups from this list, and lead with the first.</p>
<h4>What does a differential do?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.IceOpen\">IceOpen</a></li>
<li><a href=\"modelica://Drivetrain.Examples.IceLimitedSlip\">IceLimitedSlip</a></li>
<li><a href=\"modelica://Drivetrain.Examples.IceLocked\">IceLocked</a></li>
<li><a href=\"modelica://Drivetrain.Examples.DryOpen\">DryOpen</a></li>
</ul>
<h4>Which differential gets the car off the ice?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.IceTorsen\">IceTorsen</a></li>
<li><a href=\"modelica://Drivetrain.Examples.IceRamp\">IceRamp</a></li>
<li><a href=\"modelica://Drivetrain.Examples.IceViscous\">IceViscous</a></li>
<li><a href=\"modelica://Drivetrain.Examples.IceCompliantLock\">IceCompliantLock</a></li>
<li><a href=\"modelica://Drivetrain.Examples.ActiveDifferential\">ActiveDifferential</a></li>
<li><a href=\"modelica://Drivetrain.Examples.IceTractionControl\">IceTractionControl</a></li>
<li><a href=\"modelica://Drivetrain.Examples.IcePatch\">IcePatch</a></li>
<li><a href=\"modelica://Drivetrain.Examples.Drawbar\">Drawbar</a></li>
<li><a href=\"modelica://Drivetrain.Examples.SplitHillStart\">SplitHillStart</a></li>
<li><a href=\"modelica://Drivetrain.Examples.Reverse\">Reverse</a></li>
</ul>
<h4>What does a differential do to the car's balance?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.PowerOn\">PowerOn</a></li>
<li><a href=\"modelica://Drivetrain.Examples.LiftOff\">LiftOff</a></li>
<li><a href=\"modelica://Drivetrain.Examples.BrakeInTurn\">BrakeInTurn</a></li>
<li><a href=\"modelica://Drivetrain.Examples.StepSteer\">StepSteer</a></li>
<li><a href=\"modelica://Drivetrain.Examples.SteadyCircle\">SteadyCircle</a></li>
<li><a href=\"modelica://Drivetrain.Examples.Skidpad\">Skidpad</a></li>
</ul>
<h4>What does locking cost on split grip?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.SplitLaunch\">SplitLaunch</a></li>
<li><a href=\"modelica://Drivetrain.Examples.SplitLaunchCorrected\">SplitLaunchCorrected</a></li>
</ul>
<h4>What do the driven wheels do in a corner of a given radius?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.Corner\">Corner</a></li>
<li><a href=\"modelica://Drivetrain.Examples.CornerExit\">CornerExit</a></li>
<li><a href=\"modelica://Drivetrain.Examples.CornerEntry\">CornerEntry</a></li>
<li><a href=\"modelica://Drivetrain.Examples.WheelLift\">WheelLift</a></li>
<li><a href=\"modelica://Drivetrain.Examples.DifferentialSteering\">DifferentialSteering</a></li>
</ul>
<h4>What does a differential do to a lap time?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.Lap\">Lap</a></li>
</ul>
<h4>How does all-wheel drive share the torque?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.AwdWheelOnIce\">AwdWheelOnIce</a></li>
<li><a href=\"modelica://Drivetrain.Examples.AwdAxleOnIce\">AwdAxleOnIce</a></li>
<li><a href=\"modelica://Drivetrain.Examples.AwdWindUp\">AwdWindUp</a></li>
<li><a href=\"modelica://Drivetrain.Examples.AwdHangOn\">AwdHangOn</a></li>
</ul>
<h4>How quickly does the car go and stop?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.StraightLine\">StraightLine</a></li>
<li><a href=\"modelica://Drivetrain.Examples.Acceleration\">Acceleration</a></li>
<li><a href=\"modelica://Drivetrain.Examples.DualClutch\">DualClutch</a></li>
<li><a href=\"modelica://Drivetrain.Examples.TorqueConverter\">TorqueConverter</a></li>
<li><a href=\"modelica://Drivetrain.Examples.BrakeToStop\">BrakeToStop</a></li>
<li><a href=\"modelica://Drivetrain.Examples.HillStart\">HillStart</a></li>
<li><a href=\"modelica://Drivetrain.Examples.Towing\">Towing</a></li>
<li><a href=\"modelica://Drivetrain.Examples.HillHold\">HillHold</a></li>
<li><a href=\"modelica://Drivetrain.Examples.FinalDriveLoss\">FinalDriveLoss</a></li>
</ul>
<h4>Why does the driveline shudder, stall or wear?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.TipIn\">TipIn</a></li>
<li><a href=\"modelica://Drivetrain.Examples.Clunk\">Clunk</a></li>
<li><a href=\"modelica://Drivetrain.Examples.Judder\">Judder</a></li>
<li><a href=\"modelica://Drivetrain.Examples.FiringPulses\">FiringPulses</a></li>
<li><a href=\"modelica://Drivetrain.Examples.Start\">Start</a></li>
<li><a href=\"modelica://Drivetrain.Examples.Stall\">Stall</a></li>
<li><a href=\"modelica://Drivetrain.Examples.PushStart\">PushStart</a></li>
<li><a href=\"modelica://Drivetrain.Examples.ClutchWear\">ClutchWear</a></li>
</ul>
<h4>What takes the place of the differential in an electric car?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.ElectricLaunch\">ElectricLaunch</a></li>
<li><a href=\"modelica://Drivetrain.Examples.TwinMotor\">TwinMotor</a></li>
<li><a href=\"modelica://Drivetrain.Examples.FourMotor\">FourMotor</a></li>
<li><a href=\"modelica://Drivetrain.Examples.ElectricTurn\">ElectricTurn</a></li>
<li><a href=\"modelica://Drivetrain.Examples.VectoringTurn\">VectoringTurn</a></li>
</ul>
<h4>How much energy does a drive take?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.ElectricCycle\">ElectricCycle</a></li>
<li><a href=\"modelica://Drivetrain.Examples.DriveCycle\">DriveCycle</a></li>
</ul>
<h4>What happens with my own inputs?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Examples.Steer\">Steer</a></li>
<li><a href=\"modelica://Drivetrain.Examples.Replay\">Replay</a></li>
<li><a href=\"modelica://Drivetrain.Examples.Drive\">Drive</a></li>
<li><a href=\"modelica://Drivetrain.Examples.DriveManual\">DriveManual</a></li>
</ul>
<h4>Does a part match its known answer?</h4>
<ul>
<li><a href=\"modelica://Drivetrain.Validation.ClutchBench\">ClutchBench</a></li>
<li><a href=\"modelica://Drivetrain.Validation.ClutchLockup\">ClutchLockup</a></li>
<li><a href=\"modelica://Drivetrain.Validation.CoupledClutches\">CoupledClutches</a></li>
<li><a href=\"modelica://Drivetrain.Validation.DifferentialBench\">DifferentialBench</a></li>
<li><a href=\"modelica://Drivetrain.Validation.PlanetaryBench\">PlanetaryBench</a></li>
<li><a href=\"modelica://Drivetrain.Validation.TyreBench\">TyreBench</a></li>
<li><a href=\"modelica://Drivetrain.Validation.TyreRig\">TyreRig</a></li>
</ul>
</html>"));
end Examples;
