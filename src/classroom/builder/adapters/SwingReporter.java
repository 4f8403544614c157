package tictactoe_driver;

import java.awt.*;
import java.awt.image.BufferedImage;
import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.List;
import java.util.concurrent.*;
import javax.swing.*;
import javax.swing.Timer;
import javax.swing.text.JTextComponent;

/** Runs a learner's program in Swing or AWT, and reports on its window, as desktop.py describes. */
public final class SwingReporter {
  private static final int SHORTEST_PAUSE = 150;
  private static final int LONGEST_UNSEEN = 400; // A message may stand for many short pauses.
  private static final int MOST_LOOKS = 12;
  private static final String[] NAMES = {"Sam", "Kim", "Lee", "Max"};

  static volatile boolean hasEnded;
  private static volatile long now; // The program's time, in milliseconds.
  private static volatile long lastLook;
  private static volatile ThreadGroup run = new ThreadGroup("run");
  private static final Map<Thread, Long> sleepers = new ConcurrentHashMap<>();
  private static final Map<Timer, Long> timers = new HashMap<>();
  private static final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private static final List<String> errors = new CopyOnWriteArrayList<>();
  private static BufferedReader orders;
  private static PrintStream reports;
  private static Robot robot;
  private static boolean hasAsked;
  private static int looks;
  private static int names;

  public static void main(String[] arguments) throws Exception {
    orders = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    reports = new PrintStream(System.out, true, "UTF-8");
    robot = new Robot();
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(printed, true, "UTF-8"));
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> noteError(error));
    for (String order; (order = orders.readLine()) != null; ) {
      String rest = order.substring(order.indexOf(' ') + 1);
      looks = 0;
      if (order.equals("start")) start(arguments[0]);
      if (order.startsWith("menu ")) EventQueue.invokeLater(() -> useMenu(rest));
      if (order.equals("run 0")) {
        // It comes in the middle of a click. Swing keeps its events, so there is no need to wait.
        reports.println("{\"done\":true}");
        continue;
      }
      advance(now + (order.startsWith("run ") ? Long.parseLong(rest) : 0));
      hasEnded |= sleepers.isEmpty() && timers.isEmpty() && shown().isEmpty();
      onEventThread(() -> report(true));
    }
    System.exit(0);
  }

  private static void start(String mainClass) throws Exception {
    ThreadGroup old = run;
    run = new ThreadGroup("run");
    sleepers.clear();
    timers.clear();
    old.interrupt();
    onEventThread(() -> {
      for (Timer timer : runningTimers()) timer.stop();
      for (Window window : Window.getWindows()) window.dispose();
    });
    for (int tries = 0; old.activeCount() > 0; tries++) {
      if (tries == 100) Runtime.getRuntime().halt(0);
      Thread.sleep(1);
    }
    hasEnded = hasAsked = false;
    names = 0;
    errors.clear();
    printed.reset();
    new Thread(run, () -> {
      try {
        Method main = new Pauses().loadClass(mainClass).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
      } catch (ReflectiveOperationException error) {
        noteError(error.getCause() == null ? error : error.getCause());
      }
    }).start();
  }

  private static void noteError(Throwable error) {
    if (!(error instanceof Pauses.Over)) errors.add(error.toString());
  }

  private static boolean isWorthALook(long due) {
    return due - now >= SHORTEST_PAUSE || due - lastLook > LONGEST_UNSEEN;
  }

  static void pause(long milliseconds) {
    if (EventQueue.isDispatchThread()) {
      if (isWorthALook(now + milliseconds)) report(false);
      now += milliseconds;
      return;
    }
    ThreadGroup own = run;
    sleepers.put(Thread.currentThread(), now + Math.max(milliseconds, 100));
    while (sleepers.containsKey(Thread.currentThread())) java.util.concurrent.locks.LockSupport.park();
    if (own != run) throw new Pauses.Over();
  }

  // Lets the timers and the sleepers go on, each at its time.
  private static void advance(long end) throws Exception {
    while (!hasEnded) {
      waitUntilIdle();
      if (answerDialog()) continue;
      List<Timer> running = runningTimers();
      timers.keySet().retainAll(running);
      for (Timer timer : running) timers.putIfAbsent(timer, now + Math.max(timer.getInitialDelay(), 100));
      long due = end + 1;
      for (long time : timers.values()) due = Math.min(due, time);
      for (long time : sleepers.values()) due = Math.min(due, time);
      if (due > end) break;
      if (isWorthALook(due)) onEventThread(() -> report(false));
      now = Math.max(now, due);
      for (Thread thread : sleepers.keySet()) {
        if (sleepers.remove(thread, due)) java.util.concurrent.locks.LockSupport.unpark(thread);
      }
      for (Timer timer : running) {
        if (timers.remove(timer, due)) EventQueue.invokeLater(() -> fire(timer));
      }
    }
    now = Math.max(now, end);
  }

  private static void fire(Timer timer) {
    if (timer.isRepeats()) timer.restart();
    else timer.stop();
    for (java.awt.event.ActionListener listener : timer.getActionListeners()) {
      listener.actionPerformed(new java.awt.event.ActionEvent(timer, 0, timer.getActionCommand()));
    }
  }

  // The learner's, from Swing's own queue, which it does not show.
  private static List<Timer> runningTimers() {
    List<Timer> found = new ArrayList<>();
    try {
      Method shared = Class.forName("javax.swing.TimerQueue").getDeclaredMethod("sharedInstance");
      shared.setAccessible(true);
      for (Object entry : (Collection<?>) field(shared.invoke(null), "queue")) {
        Timer timer = (Timer) field(entry, "timer");
        if (Arrays.stream(timer.getActionListeners()).anyMatch(SwingReporter::isLearners)) found.add(timer);
      }
    } catch (ReflectiveOperationException error) {
      noteError(error);
    }
    return found;
  }

  private static Object field(Object owner, String name) throws ReflectiveOperationException {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }

  private static boolean isLearners(Object thing) {
    return thing.getClass().getClassLoader() instanceof Pauses;
  }

  // A thread that spins while it waits for a click never rests, so there is a limit.
  private static void waitUntilIdle() throws Exception {
    long limit = System.currentTimeMillis() + (shown().isEmpty() ? 5000 : 200);
    Thread[] threads = new Thread[100];
    boolean isBusy = true;
    while (isBusy && System.currentTimeMillis() < limit) {
      isBusy = false;
      for (Thread thread : Arrays.copyOf(threads, run.enumerate(threads))) {
        Thread.State state = thread.getState();
        isBusy |= state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED;
        isBusy |= !sleepers.containsKey(thread) && shown().isEmpty();
      }
      robot.waitForIdle();
    }
  }

  // As java.util.Timer and an executor do. These are the names that Java gives their threads.
  private static boolean waitsInRealTime() {
    Thread[] threads = new Thread[500];
    return Arrays.stream(threads, 0, run.getParent().enumerate(threads))
        .anyMatch(thread -> thread.getState() == Thread.State.TIMED_WAITING
            && thread.getName().matches("(Timer|Thread|pool|SwingWorker)-.*"));
  }

  private static void onEventThread(Runnable action) throws Exception {
    EventQueue.invokeAndWait(action);
  }

  // One with buttons of the learner's own stays open, and is a menu like any other.
  private static boolean answerDialog() throws Exception {
    for (Component each : shown()) {
      if (!(each instanceof JOptionPane)) continue;
      JOptionPane pane = (JOptionPane) each;
      Object[] options = pane.getOptions();
      if ((options != null && options.length > 1) || names > 100) continue;
      hasAsked |= pane.getWantsInput() || pane.getOptionType() != JOptionPane.DEFAULT_OPTION;
      onEventThread(() -> {
        report(false);
        if (pane.getSelectionValues() != null) {
          pane.setInputValue(pane.getSelectionValues()[0]);
        } else if (pane.getWantsInput()) {
          boolean wantsMark = String.valueOf(pane.getMessage()).matches("(?is).*\\bx\\b.*\\bo\\b.*");
          pane.setInputValue(wantsMark ? "X" : NAMES[names++ % NAMES.length]);
        }
        pane.setValue(options != null && options.length == 1 ? options[0] : JOptionPane.YES_OPTION);
      });
      return true;
    }
    return false;
  }

  private static List<Component> shown() {
    List<Component> all = new ArrayList<>(Arrays.asList(Window.getWindows()));
    all.removeIf(each -> !each.isShowing());
    for (int at = 0; at < all.size(); at++) {
      Component each = all.get(at);
      if (each instanceof JMenu) all.addAll(Arrays.asList(((JMenu) each).getMenuComponents()));
      if (!(each instanceof Container)) continue;
      for (Component child : ((Container) each).getComponents()) {
        if (child.isShowing() && child.getWidth() > 0) all.add(child);
      }
    }
    return all;
  }

  private static void useMenu(String label) {
    for (Component each : shown()) {
      if (each instanceof JMenuItem && label.equals(textOf(each))) ((JMenuItem) each).doClick(0);
    }
  }

  private static String textOf(Component part) {
    String text = null;
    if (part instanceof AbstractButton) text = ((AbstractButton) part).getText();
    if (part instanceof JLabel) text = ((JLabel) part).getText();
    if (part instanceof JTextComponent) text = ((JTextComponent) part).getText();
    if (part instanceof Button) text = ((Button) part).getLabel();
    if (part instanceof Label) text = ((Label) part).getText();
    if (part instanceof Frame) text = ((Frame) part).getTitle();
    if (part instanceof Dialog) text = ((Dialog) part).getTitle();
    return text == null ? "" : text.startsWith("<html") ? text.replaceAll("<.*?>", " ") : text;
  }

  private static String kindOf(Component part) {
    if (part instanceof JMenuItem) return part instanceof JMenu ? "label" : "menu";
    if (part instanceof AbstractButton || part instanceof Button) return "button";
    if (part instanceof JTextComponent) return "field";
    if (Arrays.stream(part.getMouseListeners()).anyMatch(SwingReporter::isLearners) && part instanceof JLabel) {
      return "button";
    }
    return paintsItself(part) ? "canvas" : textOf(part).isEmpty() ? "panel" : "label";
  }

  private static boolean paintsItself(Component part) {
    return isLearners(part)
        && Arrays.stream(part.getClass().getDeclaredMethods()).anyMatch(m -> m.getName().startsWith("paint"));
  }

  private static String describe(Component part) {
    if (part instanceof JTextField && ((JTextField) part).isEditable() && textOf(part).isEmpty()) {
      ((JTextField) part).setText(NAMES[names++ % NAMES.length]);
    }
    boolean hasPlace = part.isShowing() && !(part instanceof Window);
    Rectangle box = hasPlace ? new Rectangle(part.getLocationOnScreen(), part.getSize()) : new Rectangle(-1, -1, 0, 0);
    return String.format(
        "{\"kind\":\"%s\",\"text\":%s,\"box\":[%d,%d,%d,%d],\"group\":%s,\"image\":\"%s\",\"style\":%s}",
        kindOf(part), json(textOf(part)), box.x, box.y, box.x + box.width, box.y + box.height,
        json(hasPlace ? part.getClass().getName() : ""), imageOf(part),
        json(colourOf(part.getBackground()) + " " + colourOf(part.getForeground())));
  }

  // An icon is known by its own pixels, since a button's shading shows through it.
  private static String imageOf(Component part) {
    Icon icon = null;
    if (part instanceof AbstractButton) icon = ((AbstractButton) part).getIcon();
    if (part instanceof JLabel) icon = ((JLabel) part).getIcon();
    if (!(icon instanceof ImageIcon)) return icon != null || paintsItself(part) ? "picture" : "";
    BufferedImage small = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
    small.getGraphics().drawImage(((ImageIcon) icon).getImage(), 0, 0, 16, 16, null);
    return "icon" + Integer.toHexString(Arrays.hashCode(small.getRGB(0, 0, 16, 16, null, 0, 16)));
  }

  private static String colourOf(Color colour) {
    return colour == null ? "" : Integer.toHexString(colour.getRGB());
  }

  private static String json(String text) {
    StringBuilder result = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      result.append(c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : c);
    }
    return result + "\"";
  }

  private static void report(boolean isDone) {
    if (!isDone && ++looks > MOST_LOOKS) return;
    lastLook = now;
    StringJoiner widgets = new StringJoiner(",");
    StringJoiner said = new StringJoiner(",");
    StringJoiner faults = new StringJoiner(",");
    for (Component each : shown()) widgets.add(describe(each));
    printed.toString().lines().filter(line -> !line.isBlank()).limit(20).forEach(line -> said.add(json(line)));
    for (String error : errors) faults.add(json(error));
    printed.reset();
    errors.clear();
    Toolkit.getDefaultToolkit().sync();
    reports.printf("{\"widgets\":[%s],\"said\":[%s],\"errors\":[%s],\"asked\":%b,\"threads\":%b,\"ended\":%b,\"done\":%b}%n",
        widgets, said, faults, hasAsked, waitsInRealTime(), isDone && hasEnded, isDone);
    try {
      if (!isDone) orders.readLine();
    } catch (IOException error) {
      Runtime.getRuntime().halt(1);
    }
  }
}
