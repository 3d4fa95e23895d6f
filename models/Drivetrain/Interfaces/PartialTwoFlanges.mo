within Drivetrain.Interfaces;
partial model PartialTwoFlanges "Part with a driving side and a driven side"
  Flange flangeA "Driving side"
    annotation (Placement(transformation(origin = {-100, 0}, extent = {{-10, -10}, {10, 10}})));
  Flange flangeB "Driven side"
    annotation (Placement(transformation(origin = {100, 0}, extent = {{-10, -10}, {10, 10}})));
  annotation (
    Documentation(info = "<html>
<p>The two flanges of every coupling, clutch and shaft. They are declared here, with no equation, so that a part can be both a coupling and a clutch.</p>
</html>"));
end PartialTwoFlanges;
