/**
 * The JSON messages of {@code docs/protocol.md}: {@link ere.adapter.wire.JsonWire} is the worker's
 * side, and {@link ere.adapter.wire.ClientMessages} the client's. Content that is plain JSON is
 * read here, and RDF in {@link ere.adapter.rdf}.
 */
@NullMarked
package ere.adapter.wire;

import org.jspecify.annotations.NullMarked;
