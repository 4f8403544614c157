// Stands in for Java's Thread, so that pauses for effect take no time.
class Thread extends java.lang.Thread {
  Thread() {}

  Thread(Runnable task) {
    super(task);
  }

  public static void sleep(long milliseconds) throws InterruptedException {}
}
