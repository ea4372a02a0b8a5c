# One row for each language. docs/languages.md explains every key. To add or replace a row without touching
# this file, put it in ~/.config/kaktus/languages.yaml.
format: 1
languages:
  c:
    title: C
    package: gcc
    extensions: [.c]
    headers: [.h]
    also_saved_as: &text [.txt]
    telltales: [<stdio.h>]
    syntax:
      comments: [{opens: //, escapes: true}, &block_comment {opens: /*, closes: "*/", spans_lines: true}]
      strings:
        - {opens: ['R"', 'LR"', 'uR"', 'UR"', 'u8R"'], tag_ends: (, closes: '){tag}"', spans_lines: true}
        - &double_quotes {opens: '"', closes: '"', escapes: true}
        - &single_quotes {opens: "'", closes: "'", escapes: true}
      digit_separator: "'"
      includes: ["# include"]
    edits: c
    entry: main-function
    ide_headers: &ide_headers [pch.h, stdafx.h, framework.h, targetver.h, sdkddkver.h, tchar.h]
    version: [gcc, --version]
    # Stack probes touch every page of a large frame, so that a stack's size shows in the memory figure.
    build: [gcc, -std=gnu17, -O2, -static, -s, -pipe, -fstack-clash-protection, -fmax-errors=10, "{flags}",
            -Iinclude, -o, program, -x, c, "{sources}", -lm]
    define: -D{name}
    run: [./program]
    warm: &fork_before_main {file: warm/kaktus_warm.c, run: [./program]}
    sanitize: [gcc, -std=gnu17, -g, -no-pie, "-fsanitize=address,undefined", -fno-sanitize-recover=all, "{flags}",
               -Iinclude, -o, program, -x, c, "{sources}", -lm]
    environment: &native [CCACHE_DISABLE=1, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1"]
    readable: &conda_system ["{prefix}/*-linux-gnu"]
    depends_on: [/usr/bin/as, /usr/bin/ld, /usr/lib/*/libc.a]
    example: |
      #include <stdio.h>
      int main(void) { int n; if (scanf("%d", &n) == 1) printf("%d\n", 2 * n); }

  cpp:
    title: C++
    package: g++
    extensions: [.cpp, .cc, .cxx, .c++, .cp]
    headers: [.h, .hpp, .hh, .hxx, .inc, .inl, .ipp, .tcc, .tpp]
    also_saved_as: [.c, .txt]
    telltales: [using namespace, "std::", <iostream>, <bits/stdc++.h>, <cstdio>, <vector>, <queue>]
    syntax: c
    edits: c
    entry: main-function
    ide_headers: *ide_headers
    version: [g++, --version]
    build: [g++, -std=gnu++20, -O2, -static, -s, -pipe, -fstack-clash-protection, -fmax-errors=10, "{flags}",
            -Iinclude, -o, program, -x, c++, "{sources}"]
    define: -D{name}
    # C++20 took away reading into a char pointer, as in `cin >> row + 1`.
    retry_flags: [[-std=gnu++17], [-std=gnu++23]]
    precompile:
      header: bits/stdc++.h
      build: [g++, -std=gnu++20, -O2, -fstack-clash-protection, "{flags}", -Iinclude, -x, c++-header, "{header}"]
      # testlib defines all its functions in its header, and this flag drops the unused ones before they are optimised.
      library_header: testlib.h
      flags_with_it: [-fwhole-program]
    run: [./program]
    warm: *fork_before_main
    sanitize: [g++, -std=gnu++20, -g, -no-pie, "-fsanitize=address,undefined", -fno-sanitize-recover=all,
               -D_GLIBCXX_ASSERTIONS, "{flags}", -Iinclude, -o, program, -x, c++, "{sources}"]
    warning: {sign: "[-Wreturn-type]", prove_with: [-fno-sanitize=all, -fsanitize=return]}
    environment: *native
    readable: *conda_system
    depends_on: [/usr/bin/as, /usr/bin/ld, /usr/lib/*/libc.a, /usr/lib/gcc/*/*/libstdc++.a]
    out_of_memory: ["std::bad_alloc"]
    example: |
      #include <iostream>
      int main() { int n; if (std::cin >> n) std::cout << 2 * n << '\n'; }

  java:
    title: Java
    package: default-jdk-headless
    extensions: [.java]
    also_saved_as: *text
    telltales: [import java., static void main]
    syntax:
      comments: [{opens: //}, *block_comment]
      strings: [&three_quotes {opens: '"""', closes: '"""', spans_lines: true, escapes: true}, *double_quotes,
                *single_quotes]
    edits: java
    entry: main-class
    version: [javac, -J-XX:-UsePerfData, -version]
    build: [javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Xmx1g, -J-Xss64m,
            -encoding, UTF-8, "-proc:none", -XDstringConcat=inline, -nowarn, -Xmaxerrs, "10", "{flags}",
            -sourcepath, ., -d, ., "{sources}"]
    # An archive of the library classes that most solutions load, ready to be mapped.
    prebuild:
      file: warm/CommonClasses.java
      steps:
        - [javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -XDstringConcat=inline, -d, out,
           CommonClasses.java]
        - [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:DumpLoadedClassList=classes.txt, -cp, out, CommonClasses]
        - [java, -XX:+UseSerialGC, -XX:-UsePerfData, -Xmx256m, -Xshare:dump, -XX:SharedClassListFile=classes.txt,
           -XX:SharedArchiveFile=classes.jsa]
    # The JVM logs to standard output, as when it cannot use the archive. Java 8 has no -Xlog.
    # A small young generation and slow growth keep garbage from passing the limit before it is collected.
    run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:ActiveProcessorCount=1, "-XX:MaxRAM={memory_kib}k",
          "-Xmx{memory_kib}k", -XX:InitialRAMPercentage=40, -XX:NewRatio=7, -XX:MinHeapFreeRatio=20,
          "-Xss{stack_kib}k", -XX:+IgnoreUnrecognizedVMOptions, -Xlog:disable,
          "-XX:SharedArchiveFile={prebuilt}/classes.jsa", "-D{defines}=true", -cp, ., "{main}"]
    warm:
      file: warm/KaktusWarm.java
      run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:ActiveProcessorCount=1, -XX:TieredStopAtLevel=1,
            "-Xmx{memory_kib}k", -Xmn8m, "-Xss{stack_kib}k", "-D{defines}=true", -cp, ., kaktus.warm.KaktusWarm,
            "{main}"]
    readable: [/etc/java*]
    probes_network: true
    out_of_memory: [java.lang.OutOfMemoryError]
    stack_overflow: [java.lang.StackOverflowError]
    example: |
      class Main {
        public static void main(String[] args) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); }
      }

  python:
    title: Python
    also_called: [python3, py]
    package: python3
    extensions: [.py, .py3]
    also_saved_as: *text
    telltales: [import sys, from collections, input().]
    syntax:
      comments: [{opens: "#"}]
      strings: [*three_quotes, {opens: "'''", closes: "'''", spans_lines: true, escapes: true}, *double_quotes,
                *single_quotes]
      encoding_comment: coding
      imports_of_modules: [import, from]
    edits: python
    entry: script
    version: [python3, -c, "import sys; print('Python', sys.version.split()[0])"]
    build:
      - python3
      - -IS
      - -c
      - import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
      - "{main}"
    run: [python3, -B, "{main}"]
    project_starter: warm/start_in_project.py
    warm: {file: warm/kaktus_warm.py, run: [python3, -B, kaktus_warm.py, "{main}"]}
    trace: innermost-last
    # A fixed hash seed makes the order of sets, and so the verdict, the same in every run.
    environment: [PYTHONHASHSEED=0]
    readable: [/etc/python3*]
    out_of_memory: ["\nMemoryError"]
    example: |
      print(2 * int(input()))

  javascript:
    title: JavaScript
    also_called: [js, node]
    package: nodejs
    extensions: [.js, .cjs, .mjs]
    also_saved_as: *text
    telltales: [console.log(]
    syntax:
      comments: [{opens: //}, *block_comment]
      strings: [*double_quotes, *single_quotes, {opens: "`", closes: "`", spans_lines: true, escapes: true}]
      imports_of_paths: [import, from, require (, import (]
    edits: javascript
    entry: script
    version: [node, --version]
    build: [node, --check, "{main}"]
    run: [node, "--max-old-space-size={memory_mib}", --max-semi-space-size=4, "--stack-size={stack_kib}", "{main}"]
    warm:
      file: warm/kaktus_warm.cjs
      run: [node, "--max-old-space-size={memory_mib}", "--stack-size={stack_kib}", kaktus_warm.cjs, "{main}"]
    # Newer versions stop if they cannot read OpenSSL's settings.
    environment: [OPENSSL_CONF=/dev/null]
    out_of_memory: [heap out of memory, Array buffer allocation failed]
    stack_overflow: [Maximum call stack size exceeded]
    example: |
      console.log(2 * Number(require('fs').readFileSync(0, 'utf8')));

  pypy:
    extends: python
    title: PyPy
    also_called: [pypy3]
    package: pypy3
    optional: true
    tools: {python3: pypy3}
    version: [python3, -c, "import sys; print('PyPy %d.%d.%d,' % sys.pypy_version_info[:3], 'Python', sys.version.split()[0])"]
    # By itself PyPy takes half the processor's cache for new objects, which can be most of the memory limit.
    run_environment: [PYPY_GC_NURSERY=4MB, "PYPY_GC_MAX={memory_kib}KB"]
    readable: [/etc/pypy3*, "{prefix}/lib_pypy", "{prefix}/lib-python"]
    out_of_memory: ["\nMemoryError", Using too much memory]

  kotlin:
    title: Kotlin
    also_called: [kt]
    package: kotlin
    optional: true
    extensions: [.kt]
    also_saved_as: *text
    telltales: [fun main(]
    syntax:
      comments: [{opens: //}, *block_comment]
      strings: [{opens: '"""', closes: '"""', spans_lines: true}, *double_quotes, *single_quotes]
    entry: main-function
    version: [kotlinc, -J-Djava.io.tmpdir=., -J-XX:-PrintWarnings, -J-XX:-UsePerfData, -J-XX:TieredStopAtLevel=1, -version]
    # Its lock files go into its own folder.
    build: [kotlinc, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Xmx1g, -J-Xss64m,
            -J-XX:-PrintWarnings, -J-Djava.io.tmpdir=., -nowarn, "{flags}", -include-runtime, -d, program.jar, "{sources}"]
    build_time_factor: 3
    run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:ActiveProcessorCount=1, "-XX:MaxRAM={memory_kib}k",
          "-Xmx{memory_kib}k", -XX:InitialRAMPercentage=40, -XX:NewRatio=7, -XX:MinHeapFreeRatio=20,
          "-Xss{stack_kib}k", -XX:+IgnoreUnrecognizedVMOptions, -Xlog:disable, "-D{defines}=true", -jar, program.jar]
    # The shell looks for javac, so that Kotlin still runs, cold, where there is none.
    prebuild: {file: warm/KaktusWarm.java, steps: [[/bin/sh, -c, javac -J-XX:-UsePerfData -d . KaktusWarm.java]]}
    warm:
      run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:ActiveProcessorCount=1, -XX:TieredStopAtLevel=1,
            "-Xmx{memory_kib}k", -Xmn8m, "-Xss{stack_kib}k", "-D{defines}=true", -cp, "{prebuilt}:program.jar",
            kaktus.warm.KaktusWarm, program.jar]
    environment: ["CONDA_PREFIX={prefix}"]
    readable: [/etc/java*, "{prefix}/build.txt"]
    probes_network: true
    out_of_memory: [java.lang.OutOfMemoryError]
    stack_overflow: [java.lang.StackOverflowError]
    example: |
      fun main() = println(2 * readLine()!!.toInt())

  rust:
    title: Rust
    also_called: [rs]
    package: rustc
    optional: true
    extensions: [.rs]
    also_saved_as: *text
    telltales: [fn main(]
    # A single quote may start a lifetime, so only the characters that could mislead count as strings.
    syntax:
      comments: [{opens: //}, *block_comment]
      strings:
        - {opens: 'r#"', closes: '"#', spans_lines: true}
        - {opens: 'r"', closes: '"', spans_lines: true}
        - {opens: '"', closes: '"', spans_lines: true, escapes: true}
        - {opens: ["'\"", "'\\\"", "'{", "'}"], closes: "'"}
    entry: main-function
    homes: {RUSTUP_HOME: .rustup}
    version: [rustc, --version]
    build: [rustc, --edition=2021, -O, -Ctarget-feature=+crt-static, -Cstrip=symbols, -Awarnings, --crate-name=program,
            "{flags}", -o, program, "{main}"]
    define: --cfg={name}
    run: [./program]
    sanitize: [rustc, --edition=2021, -Coverflow-checks=on, -Ctarget-feature=+crt-static, -Awarnings,
               --crate-name=program, "{flags}", -o, program, "{main}"]
    environment: ["RUSTUP_HOME={RUSTUP_HOME}", RUSTUP_AUTO_INSTALL=0]
    readable: ["{RUSTUP_HOME}", "{prefix}/*-linux-gnu"]
    depends_on: ["{RUSTUP_HOME}/settings.toml", "{RUSTUP_HOME}/toolchains/*/bin/rustc", /usr/bin/ld, /usr/lib/*/libc.a]
    out_of_memory: [memory allocation of]
    stack_overflow: [has overflowed its stack]
    example: |
      fn main() {
          let mut line = String::new();
          std::io::stdin().read_line(&mut line).unwrap();
          println!("{}", 2 * line.trim().parse::<i32>().unwrap());
      }

  go:
    title: Go
    also_called: [golang]
    package: golang-go
    optional: true
    extensions: [.go]
    also_saved_as: *text
    telltales: [func main(]
    syntax:
      comments: [{opens: //}, *block_comment]
      strings: [*double_quotes, *single_quotes, {opens: "`", closes: "`", spans_lines: true}]
    entry: main-function
    version: [go, version]
    prebuild: {file: warm/go.sh, steps: [[/bin/bash, go.sh, prepare]]}
    build: [/bin/bash, "{prebuilt}/go.sh", build, "{flags}", "{sources}"]
    run: [./program]
    environment: [CGO_ENABLED=0, GOTOOLCHAIN=local, GOPROXY=off, GO111MODULE=off]
    # The collector works harder as the limit comes near, so that garbage alone does not pass it.
    run_environment: [GOMAXPROCS=1, "GOMEMLIMIT={memory_kib}KiB"]
    readable: ["{prefix}/src", "{prefix}/pkg", "{prefix}/VERSION", "{prefix}/go.env"]
    out_of_memory: [out of memory]
    stack_overflow: ["fatal error: stack overflow"]
    example: |
      package main
      import "fmt"
      func main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }

  csharp:
    title: C#
    also_called: [cs]
    package: mono-mcs
    optional: true
    extensions: [.cs]
    also_saved_as: *text
    telltales: [using System]
    syntax:
      comments: [{opens: //}, *block_comment]
      strings: [{opens: '@"', closes: '"', spans_lines: true}, *double_quotes, *single_quotes]
      main: Main
      tuple_maker: "global::System.ValueTuple.Create"
    entry: main-function
    version: [mcs, --version]
    build: &mcs [mcs, -optimize+, -debug, -unsafe, "-warn:0", "-codepage:utf8", "-langversion:latest", "-r:System.Numerics",
            "{flags}", "-out:program.exe", "{sources}"]
    define: "-define:{name}"
    run: [mono, --debug, program.exe]
    # Without inlining, a trace names the function that crashed.
    sanitize: *mcs
    sanitize_run: [mono, --debug, -O=-inline, program.exe]
    environment: [MONO_DISABLE_SHARED_AREA=1, "MONO_DEBUG=no-gdb-backtrace"]
    run_environment: ["MONO_GC_PARAMS=soft-heap-limit={memory_kib}k"]
    reads_own_maps: true
    # After `Console.OutputEncoding = Encoding.UTF8`, Mono does and .NET does not.
    adds_byte_order_mark: true
    readable: [/etc/mono, "{prefix}/etc/mono"]
    out_of_memory: [OutOfMemoryException]
    stack_overflow: [StackOverflowException, Stack overflow]
    example: |
      class Program { static void Main() { System.Console.WriteLine(2 * int.Parse(System.Console.ReadLine())); } }
