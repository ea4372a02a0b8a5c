import java.io.*;
import java.math.BigInteger;
import java.util.*;

/** Does what most solutions do, so that the classes which that loads go into the JVM's archive. */
public final class CommonClasses {
  public static void main(String[] arguments) throws IOException {
    Scanner scanner = new Scanner(new ByteArrayInputStream("2 3 0.5 word\nline\n".getBytes()));
    long sum = scanner.nextInt() + scanner.nextLong() + (long) scanner.nextDouble();
    String text = scanner.next() + scanner.nextLine() + scanner.hasNext();
    String line = new BufferedReader(new InputStreamReader(new ByteArrayInputStream("1 2".getBytes()))).readLine();
    sum += Integer.parseInt(new StringTokenizer(line).nextToken());
    sum += new StreamTokenizer(new StringReader(line)).nextToken();
    sum += Arrays.stream(line.split("\\s+")).mapToInt(Integer::parseInt).toArray().length;

    List<int[]> cells = new ArrayList<>(Arrays.asList(new int[] {2}, new int[] {1}));
    cells.sort((one, other) -> one[0] - other[0]);
    Queue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(cell -> cell[0]));
    heap.addAll(new LinkedList<>(new ArrayDeque<>(new HashSet<>(cells))));
    Map<Long, Integer> counts = new TreeMap<>(new HashMap<>());
    counts.merge(sum, heap.size(), Integer::sum);
    new Stack<Long>().addAll(new TreeSet<>(counts.keySet()));

    PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    out.printf("%s %d %.2f%n", text, BigInteger.valueOf(sum), 0.5);
    out.flush();
  }
}
