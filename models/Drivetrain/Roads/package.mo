within Drivetrain;
package Roads "The ground under the steered car"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>A wheel's own <code>grip</code> goes wherever the wheel goes. A road's grip stays where it is, so a car can drift off the ice.</p>
</html>"));
end Roads;
