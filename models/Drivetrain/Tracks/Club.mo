within Drivetrain.Tracks;
record Club "A short track, 10 m wide, with corners of 14 to 30 m radius"
  extends Circuit(
    x = {0, 22, 43.9, 65.9, 87.9, 109.8, 116.8, 121.9, 123.8, 123.8, 121.9, 116.8, 109.8, 88, 66.3, 55.4, 47.4, 38.7, 30, 22.3, 11.9, -8.9,
      -29.7, -50.5, -63.5, -74.8, -82.3, -84.5, -83.7, -82.8, -81.9, -79.5, -73.7, -65.9, -43.9, -22},
    y = {0, 0, 0, 0, 0, 0, 1.9, 7, 14, 31, 38, 43.1, 45, 45, 45, 47.9, 55.7, 70.2, 84.7, 92.7, 96.6, 99.5, 102.3, 105.1, 104.1, 97.6, 86.9,
      74.1, 54.5, 34.9, 15.3, 7.6, 2, 0, 0, 0},
    rightWidth = fill(5, 36),
    leftWidth = fill(5, 36));
  annotation (
    Documentation(info = "<html>
<p>It is made up of straights and arcs, and copies no real track. It runs anticlockwise, with one right-hand corner.</p>
</html>"));
end Club;
