/** Runs while the page's main script is on its way: a browser is slow to make its first number format and its first canvas. */
new Intl.NumberFormat("en").format(1.5);

const context = document.createElement("canvas").getContext("2d");
context?.fillText("θ₀", 0, 0);
context?.getImageData(0, 0, 1, 1);
