/** Fits the shipped weights of names and addresses, for {@code make model}, and studies them. */
package ere.fitting;
