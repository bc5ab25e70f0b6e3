export const presenter = {
  bar: "Presenting",
  plots: { all: "All", contour: "Contour", fit: "Fit", loss: "Loss" },
  enlarge: "Plots on show",
  keys: "Step: Page Down, Page Up\nPlay: Space or F5\nScaling: S or B\nPlots: 0 to 3",
  leave: "Leave",
};
