// The C++ runtime words two of its failures with printf, which would add 5 kB to the page. Neither
// can happen in one thread that catches all that it throws, so these stand in.

// NOLINTBEGIN(cert-dcl50-cpp,*-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,*-identifier-naming)
extern "C" void abort_message(const char* /*format*/, ...) { __builtin_trap(); }

// For std::__throw_system_error(), by the linker's --wrap.
extern "C" void __wrap__ZNSt3__220__throw_system_errorEiPKc(int /*code*/, const char* /*what*/) {
  __builtin_trap();
}
// NOLINTEND(cert-dcl50-cpp,*-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,*-identifier-naming)
