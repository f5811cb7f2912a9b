/** The socket by which a command reaches the worker that holds its database. */
@NullMarked
package ere.adapter.control;

import org.jspecify.annotations.NullMarked;
