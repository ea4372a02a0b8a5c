package kaktus.warm;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarFile;

/**
 * Keeps a Java or Kotlin program warm: each input gets a new class loader, and so new static state, in one live JVM.
 * Its first argument is the class to start, or a jar on the class path that names it.
 * docs/languages.md describes the protocol.
 */
public final class KaktusWarm {
  private static final Map<String, byte[]> classFiles = new HashMap<>();
  private static final PrintStream standardError = System.err;
  private static volatile Output output;
  private static volatile int exitCode;
  private static volatile boolean exited;

  // For a program that holds many edits behind a switch.
  private static final int MAX_SITES = 1 << 16;
  private static final int OUT_OF_STEPS = 121;
  public static int choice;
  private static char[] choices;
  private static final int TRACING = 1;
  private static final int WATCHING = 2;
  private static int mode;
  private static long[] counts;
  private static final Map<Integer, Probe> probes = new HashMap<>();
  private static long steps;
  private static long maxSteps;

  public static void main(String[] arguments) throws Exception {
    InputStream requests = new FileInputStream("/dev/fd/3");
    OutputStream replies = new FileOutputStream("/dev/fd/4");
    InputStream input =
        new FilterInputStream(new FileInputStream(FileDescriptor.in)) {
          @Override
          public void close() {}
        };
    OutputStream descriptor = new FileOutputStream(FileDescriptor.out);
    ByteBuffer reply = ByteBuffer.allocate(24).order(ByteOrder.nativeOrder());
    byte[] request = new byte[512];
    String mainClass = mainClassOf(arguments[0]);
    replies.write(reply.array());
    // A program that closed a descriptor itself has spoilt this JVM.
    while (requests.read(request) > 0 && FileDescriptor.in.valid() && FileDescriptor.out.valid()) {
      output = new Output(descriptor);
      System.setIn(new BufferedInputStream(input));
      System.setOut(new PrintStream(output, true));
      System.setErr(standardError);
      String[] words = new String(request, StandardCharsets.UTF_8).split("\0", arguments.length);
      if (System.getenv("KAKTUS_EDITS") != null) readNote();
      runOnce(mainClass, Arrays.copyOf(words, arguments.length - 1));
      output.end();
      if (mode == WATCHING) reportProfile();
      replies.write(reply.putLong(0, (exitCode & 255) << 8).array());
    }
    Runtime.getRuntime().halt(0);
  }

  /** Stands in for System.exit. What the program prints while it unwinds is dropped. */
  public static synchronized void exit(int code) {
    if (!exited) exitCode = code;
    exited = true;
    output.end();
    throw new Exit();
  }

  /** The program calls this at each of its sites. True where a variant is chosen there. */
  public static boolean at(int site) {
    if (++steps > maxSteps) exit(OUT_OF_STEPS);
    site %= MAX_SITES;
    if (mode != 0 && counts[site]++ == 0 && mode == TRACING) standardError.println("\n@k" + site);
    if (mode == TRACING && Long.bitCount(steps) == 1) standardError.println("\n@s" + steps);
    choice = choices[site];
    return choice != 0;
  }

  /** A watched program passes its values through these. */
  public static char see(int probe, char value) {
    probes.computeIfAbsent(probe, number -> new Probe()).take(value);
    return value;
  }

  public static int see(int probe, int value) {
    probes.computeIfAbsent(probe, number -> new Probe()).take(value);
    return value;
  }

  public static long see(int probe, long value) {
    probes.computeIfAbsent(probe, number -> new Probe()).take(value);
    return value;
  }

  public static float see(int probe, float value) {
    probes.computeIfAbsent(probe, number -> new Probe()).take(value);
    return value;
  }

  public static double see(int probe, double value) {
    probes.computeIfAbsent(probe, number -> new Probe()).take(value);
    return value;
  }

  private static final class Probe {
    private double first;
    private long calls;
    private long greatest;
    private int signs;
    private long nearest;

    void take(double value) {
      greatest = Math.max(greatest, (long) Math.abs(value));
      if (calls++ % 2 == 0) {
        first = value;
        return;
      }
      long distance = (long) Math.abs(value - first);
      nearest = signs == 0 ? distance : Math.min(nearest, distance);
      signs |= first < value ? 1 : first > value ? 4 : 2;
    }
  }

  private static void reportProfile() {
    StringBuilder text = new StringBuilder();
    for (int site = 0; site < MAX_SITES; ++site) {
      if (counts[site] > 0) text.append("\n@w").append(site).append(' ').append(counts[site]);
    }
    for (Map.Entry<Integer, Probe> entry : probes.entrySet()) {
      Probe probe = entry.getValue();
      text.append("\n@v").append(entry.getKey()).append(' ').append(probe.greatest);
      text.append(' ').append(probe.signs).append(' ').append(probe.nearest);
    }
    standardError.println(text.append("\n@t").append(steps));
  }

  private static void readNote() throws IOException {
    try (InputStream note = new FileInputStream("/dev/fd/5")) {
      String[] words = new String(note.readAllBytes(), StandardCharsets.UTF_8).trim().split(" ");
      steps = 0;
      maxSteps = Long.parseLong(words[0]);
      mode = Integer.parseInt(words[2]);
      counts = mode == 0 ? null : new long[MAX_SITES];
      probes.clear();
      choices = new char[MAX_SITES];
      for (int index = 3; index + 1 < words.length; index += 2) {
        choices[Integer.parseInt(words[index]) % MAX_SITES] = (char) Integer.parseInt(words[index + 1]);
      }
    }
  }

  private static void runOnce(String mainClass, String[] arguments) throws Exception {
    exitCode = 0;
    exited = false;
    try {
      start(new Loader().loadClass(mainClass), arguments);
    } catch (InvocationTargetException | LinkageError | Exit failure) {
      // The trace comes from the fresh run that confirms this.
      if (!exited) exitCode = 1;
    }
    while (joinAnotherThread()) {}
  }

  private static String mainClassOf(String argument) throws IOException {
    if (!argument.endsWith(".jar")) return argument;
    try (JarFile jar = new JarFile(argument)) {
      return jar.getManifest().getMainAttributes().getValue("Main-Class");
    }
  }

  /** Since Java 25, main may lack its parameter or belong to an instance. */
  private static void start(Class<?> type, String[] arguments) throws Exception {
    Method main;
    try {
      main = type.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException absent) {
      main = type.getDeclaredMethod("main");
    }
    main.setAccessible(true);
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    main.invoke(instance, Arrays.copyOf(new Object[] {arguments}, main.getParameterCount()));
  }

  private static boolean joinAnotherThread() throws InterruptedException {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    for (int index = Thread.enumerate(threads) - 1; index >= 0; --index) {
      if (threads[index] == Thread.currentThread() || threads[index].isDaemon()) continue;
      threads[index].join();
      return true;
    }
    return false;
  }

  private static final class Exit extends Error {
    private static final long serialVersionUID = 1;

    Exit() {
      super(null, null, false, false);
    }
  }

  /** One run's standard output. Closing it leaves the descriptor open for the next run. */
  private static final class Output extends BufferedOutputStream {
    Output(OutputStream descriptor) {
      super(descriptor);
    }

    @Override
    public synchronized void close() throws IOException {
      flush();
      end();
    }

    /** What was not flushed is lost, as when a JVM ends. */
    synchronized void end() {
      out = OutputStream.nullOutputStream();
    }
  }

  private static final class Loader extends ClassLoader {
    Loader() {
      super(getSystemClassLoader());
    }

    // Asking the parent first would cost an exception for each of the program's classes.
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.equals(KaktusWarm.class.getName())) return KaktusWarm.class;
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      byte[] bytes = classFile(name);
      return bytes == null ? getParent().loadClass(name) : defineClass(name, bytes, 0, bytes.length);
    }
  }

  private static synchronized byte[] classFile(String name) {
    if (!classFiles.containsKey(name)) {
      // Kotlin's library lies in the program's jar, and is too large to load for every input.
      String file = name.replace('.', '/') + ".class";
      boolean isLibrary = name.startsWith("kotlin.") || ClassLoader.getPlatformClassLoader().getResource(file) != null;
      try (InputStream bytes = isLibrary ? null : ClassLoader.getSystemResourceAsStream(file)) {
        classFiles.put(name, bytes == null ? null : withOurExit(bytes.readAllBytes()));
      } catch (IOException unreadable) {
        classFiles.put(name, null);
      }
    }
    return classFiles.get(name);
  }

  /** Points System.exit at {@link #exit}, by two more entries in the constant pool. */
  private static byte[] withOurExit(byte[] bytes) throws IOException {
    final int utf8 = 1, longValue = 5, doubleValue = 6, classReference = 7, methodReference = 10;
    final int[] sizeByTag = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int count = file.getChar(8);
    int[] starts = new int[count];
    int end = 10;
    for (int entry = 1; entry < count; ++entry) {
      int tag = bytes[end];
      starts[entry] = end;
      end += sizeByTag[tag] + (tag == utf8 ? file.getChar(end + 1) : 0);
      if (tag == longValue || tag == doubleValue) ++entry;
    }
    for (int start : starts) {
      if (start == 0 || bytes[start] != methodReference) continue;
      if (nameAt(file, starts, start + 1).equals("java/lang/System")
          && nameAt(file, starts, start + 3).equals("exit")) {
        file.putChar(start + 1, (char) (count + 1));
      }
    }
    file.putChar(8, (char) (count + 2));

    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    DataOutputStream data = new DataOutputStream(patched);
    data.write(bytes, 0, end);
    data.write(utf8);
    data.writeUTF("kaktus/warm/KaktusWarm");
    data.write(classReference);
    data.writeShort(count);
    data.write(bytes, end, bytes.length - end);
    return patched.toByteArray();
  }

  /** The name of the class, or of the name and type, whose index stands at {@code at}. */
  private static String nameAt(ByteBuffer file, int[] starts, int at) {
    int text = starts[file.getChar(starts[file.getChar(at)] + 1)];
    return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
  }
}
