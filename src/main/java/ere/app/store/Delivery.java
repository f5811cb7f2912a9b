package ere.app.store;

/**
 * How far the client has been told. The outbox is the mentions that later decisions have moved.
 *
 * @param sent the decision up to which every notification has been pushed
 * @param read up to here the client has taken every response, so Redis can no longer lose one
 */
public record Delivery(int sent, Position read) {}
