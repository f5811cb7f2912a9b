package ere.testing;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;

/** Runs test code around one method of a port. */
public final class Spies {
  /** Gets the arguments, and a way to make the real call. */
  public interface Around {
    Object call(Object[] arguments, RealCall proceed);
  }

  /** Gives the real call's result, or null if it has none. */
  public interface RealCall {
    Object get();
  }

  private Spies() {}

  public static <T> T around(Class<T> port, T real, String method, Around around) {
    return port.cast(
        Proxy.newProxyInstance(
            port.getClassLoader(),
            new Class<?>[] {port},
            (proxy, called, arguments) -> {
              RealCall proceed =
                  () -> {
                    try {
                      return called.invoke(real, arguments);
                    } catch (InvocationTargetException e) {
                      if (e.getCause() instanceof Error error) {
                        throw error;
                      }
                      throw (RuntimeException) e.getCause();
                    } catch (IllegalAccessException e) {
                      throw new LinkageError(e.getMessage(), e);
                    }
                  };
              return called.getName().equals(method)
                  ? around.call(arguments, proceed)
                  : proceed.get();
            }));
  }
}
