within Drivetrain.Interfaces;
partial model PartialLock "Says whether two sides are held together"
  Boolean stuck "True while the two sides are held together";
  annotation (
    Documentation(info = "<html>
<p>Every differential and every friction part has <code>stuck</code>. It is declared here, with no equation, so that a part can be both.</p>
</html>"));
end PartialLock;
