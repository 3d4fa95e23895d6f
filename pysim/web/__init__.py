"""The report and the live page. Python supplies every number, and the page only draws them."""
