/** What the application needs of a database, and what it writes there. */
@NullMarked
package ere.app.store;

import org.jspecify.annotations.NullMarked;
