#pragma once

namespace kaktus {

// Unwinds every thread after Ctrl-C, so that programs are killed and folders removed. It is no
// std::exception, so that no handler of errors takes it for a JE.
struct Interrupted {};

// From here on SIGINT, SIGTERM and SIGHUP ask for a stop. A second one ends the process at once.
void catch_interrupts();

// The signal that asked for a stop, or 0.
int interrupting_signal();

void throw_if_interrupted();

// Takes the request back, for work that answers Ctrl-C with its best result so far.
void forget_interrupt();

// Becomes readable once a stop was asked for; -1, which poll() ignores, before catch_interrupts().
int interrupt_descriptor();

}  // namespace kaktus
