# The small changes that mend real mistakes, for each syntax. A language's row names one of these under `edits`.
# docs/repairs.md explains every key. A row adds to the one that it extends.
format: 1
syntaxes:
  common:
    keywords: if else for while break continue return try finally class
    types: ""
    operators: ["|| or", "&& and", "|", "^", "&", "== != === !==", "< <= > >=", "<< >> >>>", "+ -", "* / % //", "**"]
    swaps:
      - {cost: 1, among: ["< <=", "> >="]}
      - {cost: 2, among: ["< >", "<= >=", "== !=", "== >=", "== <=", "&& ||", "and or", "+ -", "++ --", "+= -=",
                          "min max", "floor ceil"]}
      - {cost: 3, among: ["< <= > >= == !=", "+ - * / %", "= += -= *= /= %=", "& | ^", "<< >>", "|= &= ^= +=",
                          "floor ceil round"]}
    rewrites:
      - {cost: 2, from: $v, to: [$same]}
      - {cost: 2, from: $x, to: [$x + 1, $x - 1], whole_sums: true}
      - {cost: 1, from: $x + 1, to: [$x]}
      - {cost: 1, from: $x - 1, to: [$x]}
      - {cost: 2, from: $x + $n, to: [$x]}
      - {cost: 2, from: $x - $n, to: [$x]}
      - {cost: 3, from: $x + $y, to: [$x, $y]}
      - {cost: 3, from: $x - $y, to: [$x, $y - $x]}
      - {cost: 3, from: $x * $y, to: [$x, $y]}
      - {cost: 3, from: $x / $y, to: [$x, $y / $x]}
      - {cost: 3, from: $x % $y, to: [$x]}
      - {cost: 3, from: "- $x", to: [$x]}
      - {cost: 3, from: ( $p ), to: [$p]}
      - {cost: 3, from: "$p , $q", to: ["$q, $p"], part: true}
      - {cost: 3, from: "[ $p ] [ $q ]", to: ["[$q][$p]"], part: true}
      - {cost: 3, from: $n, to: [$w]}
      - {cost: 4, from: $x, to: ["0", "1", -$x, $x * 2]}
      - {cost: 4, from: $x + $y * $z, to: [($x + $y) * $z]}
      - {cost: 4, from: $x - $y * $z, to: [($x - $y) * $z]}
      - {cost: 4, from: $x + $y / $z, to: [($x + $y) / $z]}
      - {cost: 4, from: $x - $y / $z, to: [($x - $y) / $z]}
      - {cost: 4, from: $x + $y % $z, to: [($x + $y) % $z]}
      - {cost: 4, from: $x - $y % $z, to: [($x - $y) % $z]}
      - {cost: 4, from: $x * $y + $z, to: [$x * ($y + $z)]}
      - {cost: 4, from: $x * $y - $z, to: [$x * ($y - $z)]}
      - {cost: 4, from: $x / $y * $z, to: [$x * $z / $y, $x / ($y * $z)]}
      - {cost: 4, from: $x * $y / $z, to: [$x / $z * $y]}
      - {cost: 4, from: $x - $y + $z, to: [$x - $y - $z]}
      - {cost: 4, from: $x % $y, to: [($x % $y + $y) % $y, ($x - 1) % $y + 1]}
      - {cost: 5, from: $x, to: [$w]}
      - {cost: 5, from: $x, to: [$x + 2, $x - 2, $x % 2], whole_sums: true}
      - {cost: 5, from: $x, to: [$x + $w, $x - $w, $w - $x, $x % $w], whole_sums: true}
      - {cost: 6, from: $x, to: [$x * $w], whole_sums: true}

  braces:
    extends: common
    keywords: do switch case default catch throw new delete true false null this
    swaps:
      - {cost: 2, among: [true false]}
      - {cost: 3, among: ["& &&", "| ||"]}
    rewrites:
      - {cost: 3, from: $t && $u, to: [$t, $u]}
      - {cost: 3, from: $t || $u, to: [$t, $u]}
      - {cost: 3, from: "! $a", to: [$a]}
      - {cost: 3, from: $a ++, to: [++$a, $a, $a += 2, $a = 1]}
      - {cost: 3, from: $a --, to: [--$a, $a]}
      - {cost: 3, from: ++ $a, to: [$a++, $a]}
      - {cost: 3, from: -- $a, to: [$a--, $a]}
      - {cost: 4, from: $t, to: ["!$t"]}
      - {cost: 4, from: $t || $u && $a, to: [($t || $u) && $a]}
      - {cost: 4, from: $t && $u || $a, to: [$t && ($u || $a)]}
      - {cost: 4, from: $x / $y, to: [($x + $y - 1) / $y]}
      - {cost: 5, from: $a ++, to: [$a += $w]}
      - {cost: 6, from: $t, to: [$t && $w != 0, $t && $w > 0, $t && $w > 1, $t || $w == 0, $t || $w == 1]}
      - {cost: 7, from: $t, to: [$t && $w == 0, $t && $w == 1, $t && $w >= 0, $t || $w < 0, $t && $e != 0, $t || $e == 0]}
      - {cost: 8, from: $t, to: [$t && $w < $o, $t && $w <= $o, $t && $w != $o, $t || $w == $o, $t || $w < $o]}
    statements:
      - {cost: 3, at: loop-start, add: [$w = 0;, $any = $initial;]}
      - {cost: 4, at: block-end, add: [break;, continue;]}
      - {cost: 5, at: anywhere, add: [$w = 0;, $any = $initial;, $w++;, $w--;]}
      - {cost: 5, at: after-change, add: ["if ($v < 0) $v = 0;", "if ($v == 0) $v = 1;"]}
      - {cost: 6, at: after-change, add: ["if ($v == 0) $v = $w;", "if ($v < 0) $v += $w;", "if ($v > $w) $v = $w;", $v %= $w;]}
      - {cost: 7, at: before, add: [if ($w != 0), if ($w > 0), if ($w == 0), if ($w > 1)]}
      - {cost: 7, at: anywhere, add: [$w = 1;]}
      - {cost: 8, at: before, add: [if ($w < $o), if ($w <= $o), if ($w != $o)]}
      - {cost: 8, at: block-end, add: [$w = $o;]}

  c:
    extends: braces
    keywords: goto sizeof typedef using namespace template typename operator struct union enum public private protected
      nullptr NULL
    types: void auto const constexpr static inline register volatile extern
    numbers: int long short char signed unsigned float double bool _Bool size_t int32_t int64_t uint32_t uint64_t __int128
    constants: const constexpr
    printers: printf puts putchar cout
    has_directives: true
    swaps:
      - {cost: 2, among: [first second, lower_bound upper_bound, front back, less greater, INT_MAX INT_MIN, fmin fmax,
                          min_element max_element, tolower toupper islower isupper, abs fabs, abs llabs, push_back push_front,
                          pop_back pop_front]}
      - {cost: 3, among: [scanf printf]}
    rewrites:
      - {cost: 2, from: $x * $y, to: [1LL * $x * $y]}
      - {cost: 2, from: 1 << $x, to: [1LL << $x]}
      - {cost: 2, from: $a = $x, to: [$a == $x]}
      - {cost: 2, from: $a == $x, to: [$a = $x]}
      - {cost: 3, from: $x / $y, to: [(double)$x / $y]}
      - {cost: 3, from: $x + $y, to: [(long long)$x + $y]}
      - {cost: 3, from: "& $a", to: [$a]}
      - {cost: 2, from: ", $r", to: [", &$r"], part: true, in_calls_of: scanf fscanf sscanf}
      - {cost: 3, from: ", $p )", to: [)], part: true, in_calls_of: printf scanf}
      - {cost: 4, from: $x - $y, to: [abs($x - $y)]}
      - {cost: 5, from: $x, to: [$x / 2, (long long)$x, $x + 1e-9]}
    statements:
      - {cost: 3, at: loop-start, add: ["memset($array, 0, sizeof $array);", $object.clear();]}
      - {cost: 3, at: function-end, add: [return 0;, return $w;]}
      - {cost: 4, at: block-end, add: [return 0;]}
      - {cost: 4, at: else, add: ['printf("$answer\n");']}
      - {cost: 5, at: anywhere, add: ['printf("$answer\n");', getchar();]}
      - {cost: 6, at: anywhere, add: ['printf("%d\n", $w);']}
      - {cost: 6, at: else, add: ['printf("%d\n", $w);']}
    strings:
      - {cost: 2, from: "%d", to: ["%lld", "%02d"]}
      - {cost: 2, from: "%ld", to: ["%lld", "%d"]}
      - {cost: 2, from: "%lld", to: ["%d"]}
      - {cost: 1, from: "%I64d", to: ["%lld"]}
      - {cost: 2, from: "%2d", to: ["%02d"]}
      - {cost: 2, from: "%c", to: [" %c", "%d", "%s"]}
      - {cost: 2, from: "%s", to: ["%c", " %[^\\n]"]}
      - {cost: 2, from: "%f", to: ["%lf", "%.0f", "%.2f", "%.10f"]}
      - {cost: 2, from: "%lf", to: ["%f", "%.0lf", "%.2lf", "%.10lf"]}
    wider:
      - {from: int, to: long long, formats: {"%d": "%lld", "%i": "%lld"}}
      - {from: long int, to: long long, formats: {"%d": "%lld", "%ld": "%lld"}}
      - {from: unsigned, to: long long, formats: {"%d": "%lld", "%u": "%lld"}}
      - {from: unsigned int, to: long long, formats: {"%d": "%lld", "%u": "%lld"}}
      - {from: unsigned long long, to: long long, formats: {"%llu": "%lld"}}
      - {from: long long, to: unsigned long long, formats: {"%lld": "%llu"}}
      - {from: short, to: int, formats: {"%hd": "%d"}}
      - {from: short int, to: int, formats: {"%hd": "%d"}}
      - {from: char, to: int}
      - {from: float, to: double, formats: {"%f": "%lf"}}
      - {from: int, to: double, formats: {"%d": "%lf"}}
    first_values: {number: "0", array: "{0}"}
    switch:
      # `signed`, since many programs define int as long long.
      prelude: "signed kaktus_at(signed); extern signed kaktus_choice; void kaktus_value(signed, long double); "
      at: kaktus_at({site})
      choice: kaktus_choice
      test: "!!({code})"
      value: ({code})
      effect: (void)({code})
      # Unoptimised code is quickest to build, but a program with undefined behaviour may need the real flags.
      flags: [[-O0, -fno-stack-clash-protection], [-O1, -fno-stack-clash-protection]]
      all_errors: [-fmax-errors=0, -fno-diagnostics-show-caret, -ftrack-macro-expansion=0]
      warnings: [-Wall, -Wno-unused, -Wno-sign-compare, -Wno-misleading-indentation, -Wno-char-subscripts]
      no_warnings: [-w]
    watch:
      probe: "kaktus_see({probe}, {code})"
      flags: ["-Dkaktus_see(n,...)=({__typeof__((__VA_ARGS__)+0) kaktus_v=(__VA_ARGS__); kaktus_value(n,kaktus_v); kaktus_v;})"]

  java:
    extends: braces
    keywords: import package throws extends implements interface enum instanceof super assert synchronized
    types: void var final static public private protected boolean
    numbers: int long short byte char float double
    constants: final
    printers: System out
    checks_flow: true
    swaps:
      - {cost: 2, among: [MAX_VALUE MIN_VALUE, nextInt nextLong, print println, err out, next nextLine, addFirst addLast,
                          pollFirst pollLast, peekFirst peekLast, indexOf lastIndexOf, getKey getValue]}
    rewrites:
      - {cost: 2, from: $x * $y, to: [(long) $x * $y]}
      - {cost: 2, from: 1 << $x, to: [1L << $x]}
      - {cost: 3, from: $x / $y, to: [(double) $x / $y]}
      - {cost: 3, from: $x + $y, to: [(long) $x + $y]}
      - {cost: 3, from: $a == $b, to: [$a.equals($b)]}
      - {cost: 4, from: $x - $y, to: [Math.abs($x - $y)]}
      - {cost: 5, from: $x, to: [$x / 2]}
    statements:
      - {cost: 3, at: loop-start, add: ["java.util.Arrays.fill($array, 0);", $object.clear();]}
      - {cost: 4, at: block-end, add: [return;]}
      - {cost: 4, at: else, add: ['System.out.println("$answer");']}
      - {cost: 5, at: anywhere, add: ['System.out.println("$answer");']}
    wider:
      - {from: int, to: long, names: {nextInt: nextLong}}
      - {from: short, to: int}
      - {from: byte, to: int}
      - {from: float, to: double, names: {nextFloat: nextDouble}}
    switch:
      at: kaktus.warm.KaktusWarm.at({site})
      choice: kaktus.warm.KaktusWarm.choice
      test: ({code})
      value: ({code})
      flags: [[]]
      all_errors: [-Xmaxerrs, "100000", -XDshould-stop.ifError=FLOW, "-Xdiags:compact"]
      # A method's code may take 64 KiB.
      most_edits: 1200
    watch: {probe: "kaktus.warm.KaktusWarm.see({probe}, {code})"}

  javascript:
    extends: braces
    keywords: function in of typeof instanceof await async yield import export undefined
    types: let const var
    constants: const
    printers: console
    blocks: braces-and-lines
    swaps:
      - {cost: 2, among: ["=== !==", "=== >=", "=== <=", shift pop, push unshift, Number BigInt, indexOf lastIndexOf]}
      - {cost: 3, among: ["== ===", "< <= > >= === !=="]}
    rewrites:
      - {cost: 2, from: . sort ( ), to: [".sort((a, b) => a - b)", ".sort((a, b) => b - a)"], part: true}
      - {cost: 3, from: $x / $y, to: [Math.floor($x / $y)]}
      - {cost: 4, from: $x - $y, to: [Math.abs($x - $y)]}
      - {cost: 5, from: $x, to: [Number($x)]}
    statements:
      - {cost: 3, at: loop-start, add: [$object.fill(0);, $object.clear();]}
      - {cost: 4, at: block-end, add: [return;]}
      - {cost: 4, at: else, add: ['console.log("$answer");']}
      - {cost: 5, at: anywhere, add: ['console.log("$answer");']}
    sent: {probe: "{kaktus_at({site}); {code}}"}
    watch: {probe: "kaktus_see({probe}, {code})"}

  python:
    extends: common
    keywords: and or not in is elif def lambda import from as with except raise pass global nonlocal del assert yield
      True False None
    printers: print
    blocks: indents
    operators: [or, and, "== != < <= > >= in is", "|", "^", "&", "<< >>", "+ -", "* / % //", "**"]
    swaps:
      - {cost: 2, among: [True False, / //, /= //=, any all, popleft pop, append appendleft, bisect_left bisect_right,
                          "^ **", int float]}
      - {cost: 3, among: ["// % *", "//= %="]}
    rewrites:
      - {cost: 3, from: $t and $u, to: [$t, $u]}
      - {cost: 3, from: $t or $u, to: [$t, $u]}
      - {cost: 3, from: not $a, to: [$a]}
      - {cost: 3, from: range ( $p ), to: ["range(1, $p)", "range(1, $p + 1)"]}
      - {cost: 3, from: "( $n , $p", to: [($p], part: true}
      - {cost: 4, from: $t, to: [not $t]}
      - {cost: 4, from: $t or $u and $a, to: [($t or $u) and $a]}
      - {cost: 4, from: $t and $u or $a, to: [$t and ($u or $a)]}
      - {cost: 4, from: $x - $y, to: [abs($x - $y)]}
      - {cost: 4, from: $x // $y, to: [$x, ($x + $y - 1) // $y]}
      - {cost: 4, from: "min ( $p , $q )", to: [$p, $q]}
      - {cost: 4, from: "max ( $p , $q )", to: [$p, $q]}
      - {cost: 5, from: $x, to: [$x // 2, "max(0, $x)"]}
      - {cost: 6, from: $t, to: [$t and $w != 0, $t and $w > 0, $t and $w > 1, $t or $w == 0, $t or $w == 1]}
      - {cost: 8, from: $t, to: [$t and $w < $o, $t and $w <= $o, $t and $w != $o, $t or $w == $o]}
    statements:
      - {cost: 3, at: loop-start, add: [$w = 0, $any = $initial]}
      - {cost: 4, at: block-end, add: [break, continue, exit()]}
      - {cost: 4, at: function-end, add: [return $w]}
      - {cost: 5, at: anywhere, add: [$any = $initial, $w += 1, $w -= 1, $object.sort(), print("$answer")]}
      - {cost: 6, at: after-change, add: [$v %= $w]}
    sent: {probe: "kaktus_at({site}); {code}"}
    watch: {probe: "kaktus_see({probe}, {code})"}
