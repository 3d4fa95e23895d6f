model RandomSteering "The steered car, with pedals, gear and steering from tables"
  extends Drivetrain.Vehicles.SteeredCar(redeclare Drivetrain.Controls.Table driver);
  Drivetrain.Basics.TimeTable steering(values = {0, 0});
equation
  connect(steering.y, body.steeringAngle);
end RandomSteering;
