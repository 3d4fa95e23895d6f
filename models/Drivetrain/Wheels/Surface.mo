within Drivetrain.Wheels;
type Surface = enumeration(Dry "Dry asphalt", Wet "Wet asphalt", Snow "Snow", Ice "Ice") "Road surface"
  annotation (
    Documentation(info = "<html>
<p>Chooses the constants of <a href=\"modelica://Drivetrain.Wheels.MagicFormula\">MagicFormula</a> and <a href=\"modelica://Drivetrain.Wheels.Burckhardt\">Burckhardt</a>.</p>
</html>"));
