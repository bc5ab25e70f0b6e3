/** Runs while the page's main script is on its way: a browser takes some 10 ms to make its first number format. */
new Intl.NumberFormat("en").format(1.5);
