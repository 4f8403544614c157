package tictactoe_driver;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/**
 * Loads a learner's classes afresh, so that one machine serves many runs. Their calls of
 * Thread.sleep and System.exit come here, where a pause takes no time and an exit ends one run.
 */
public final class Pauses extends ClassLoader {
  /** Ends a thread of a run that is over. */
  static final class Over extends Error {}

  public static void sleep(long milliseconds) {
    SwingReporter.pause(milliseconds);
  }

  public static void exit(int code) {
    SwingReporter.hasEnded = true;
    throw new Over();
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    String file = name.replace('.', '/') + ".class";
    if (name.startsWith("tictactoe_driver.") || getPlatformClassLoader().getResource(file) != null) {
      return super.loadClass(name, resolve);
    }
    try (InputStream stream = getSystemResourceAsStream(file)) {
      if (stream == null) throw new ClassNotFoundException(name);
      byte[] bytes = redirected(stream.readAllBytes());
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException error) {
      throw new ClassNotFoundException(name, error);
    }
  }

  // A call names its class by an entry in the constant pool (JVM specification, 4.4). We add an
  // entry for this class, and point the two calls at it.
  private static byte[] redirected(byte[] bytes) throws IOException {
    final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2}; // By tag.
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int count = file.getChar(8);
    int[] places = new int[count];
    Map<Integer, String> texts = new HashMap<>();
    int end = 10;
    for (int entry = 1; entry < count; entry++) {
      int tag = bytes[end];
      places[entry] = end + 1;
      int length = tag == 1 ? file.getChar(end + 1) : 0;
      if (tag == 1) texts.put(entry, new String(bytes, end + 3, length, StandardCharsets.UTF_8));
      end += 1 + sizes[tag] + length;
      if (sizes[tag] == 8) entry++; // It counts as two.
    }
    for (int place : places) {
      if (place == 0 || bytes[place - 1] != 10) continue;
      int method = places[file.getChar(place + 2)];
      String call = "";
      for (int at : new int[] {places[file.getChar(place)], method, method + 2}) {
        call += texts.get((int) file.getChar(at)) + " ";
      }
      if (call.equals("java/lang/Thread sleep (J)V ") || call.equals("java/lang/System exit (I)V ")) {
        file.putChar(place, (char) (count + 1));
      }
    }
    file.putChar(8, (char) (count + 2));
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    out.write(bytes, 0, end);
    out.writeByte(1);
    out.writeUTF("tictactoe_driver/Pauses");
    out.writeByte(7);
    out.writeChar(count);
    out.write(bytes, end, bytes.length - end);
    return result.toByteArray();
  }
}
