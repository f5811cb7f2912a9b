/**
 * What is measured of a pair of organisations, and the fitted trees and weights that turn those
 * measurements into bits.
 */
package ere.domain.measure;
