within Drivetrain;
package UsersGuide "From dragging parts together to a first plot"
  extends Icons.Information;
  annotation (
    DocumentationClass = true,
    Documentation(info = "<html>
<ul>
<li><a href=\"modelica://Drivetrain.UsersGuide.FirstPlot\">FirstPlot</a>: simulate an example, and change its differential.</li>
<li><a href=\"modelica://Drivetrain.UsersGuide.OwnCar\">OwnCar</a>: drag parts together into a car of your own.</li>
<li><a href=\"modelica://Drivetrain.UsersGuide.Conventions\">Conventions</a>: signs, starts and options.</li>
<li><a href=\"modelica://Drivetrain.UsersGuide.EnergyLedger\">EnergyLedger</a>: how every run checks itself, and how a new part joins in.</li>
</ul>
</html>"));
end UsersGuide;
