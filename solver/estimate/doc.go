// Package estimate says about how many solutions a board has, with an error bar, where an exact count would take
// too long. The same problem, seed and precision give the same estimate on every platform, with any number of workers.
//
// The method is sequential importance sampling with resampling. A population of partly filled boards grows a few rows
// at a time. Belief propagation weighs the open squares of each board, which chooses its next queens, and guesses how
// many solutions it has left, which decides how many children it gets. The last rows are counted exactly. Weights and
// guesses change only the variance: the mean of a population's result is the true count. Each population is one
// sample, independent of the rest, so their scatter gives the error. docs/estimates.md has the limits and the figures.
package estimate
