// Package estimate says about how many solutions a board has, with an error bar, where an exact count would take
// too long. The same problem, seed and precision give the same estimate on every platform, with any number of workers.
//
// The method is sequential importance sampling with resampling. A population of partly filled boards grows a few rows
// at a time. The open squares of each board are weighed by scaling, until every row and column holds one queen's worth
// and every diagonal at most one. The weights choose the next queens, and the scaling factors guess how many solutions
// the board has left, which decides how many children it gets. The last rows are counted exactly. The weights change
// only the variance: the mean of a population's result is the true count. Populations are independent, so their
// scatter gives the error. docs/estimates.md has the limits, and measurements of the error bars.
package estimate
