within Drivetrain.Basics.Tables;
function smallest "Return the smallest number in a column"
  extends Icons.Function;
  input Data data "The table";
  input Integer column(min = 1) "Column, from 1";
  output Real value "Its smallest number";
algorithm
  value := cell(data, 1, column);
  for row in 2:rowCount(data) loop
    value := min(value, cell(data, row, column));
  end for;
  annotation (
    Documentation(info = "<html>
<p>Use it in place of <code>min</code>, which knows only the rows that were compiled.</p>
</html>"));
end smallest;
