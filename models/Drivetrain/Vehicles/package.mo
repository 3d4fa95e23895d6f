within Drivetrain;
package Vehicles "Whole cars, to extend and modify"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>Extend one, choose its parts from the drop-downs, and give it an experiment. Every car in <a href=\"modelica://Drivetrain.Examples\">Examples</a> is made that way.</p>
</html>"));
end Vehicles;
