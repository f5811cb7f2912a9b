/**
 * What a user can ask, each as a typed request with typed results, and the open store that they run
 * on. Commands, Java callers and the worker's socket all call these.
 */
@NullMarked
package ere.app.operation;

import org.jspecify.annotations.NullMarked;
