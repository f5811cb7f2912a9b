/**
 * The worker's loop: take a bite of requests, resolve it, commit it and answer it, exactly once
 * whatever fails.
 */
@NullMarked
package ere.app.queue;

import org.jspecify.annotations.NullMarked;
