within Drivetrain.Basics;
function rises "Say whether values are in rising order"
  extends Icons.Function;
  input Real values[:] "Values";
  input Boolean strictly "Refuse a repeated value";
  output Boolean ordered "True if they rise";
algorithm
  ordered := true;
  for index in 2:size(values, 1) loop
    ordered := ordered and (values[index] > values[index - 1] or not strictly and values[index] >= values[index - 1]);
  end for;
  annotation (
    Documentation(info = "<html>
<p>Parts use it to refuse a table whose rows are out of order.</p>
</html>"));
end rises;
