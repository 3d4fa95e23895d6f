within Drivetrain;
package Icons "Pictures that the parts inherit"
  extends Package;
  annotation (
    Documentation(info = "<html>
<p>These have graphics only.</p>
</html>"));
end Icons;
