/** The resolver, which places mentions in transactions. */
@NullMarked
package ere.app.resolve;

import org.jspecify.annotations.NullMarked;
