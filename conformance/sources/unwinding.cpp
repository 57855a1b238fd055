// Prints the order in which destructors and handlers run while exceptions unwind.
#include <cstdio>
#include <stdexcept>

struct Guard {
  int depth;
  ~Guard() { std::printf("leaving %d\n", depth); }
};

__attribute__((noinline)) static int descend(int depth, int kind) {
  Guard guard{depth};
  if (depth > 0) return descend(depth - 1, kind) + 1;
  if (kind == 1) throw 42;
  if (kind == 2) throw std::range_error("too deep");
  if (kind == 3) throw 'x';
  return 0;
}

int main() {
  for (int kind = 0; kind < 4; ++kind) {
    try {
      try {
        std::printf("returned %d\n", descend(2, kind));
      } catch (int number) {
        std::printf("caught %d\n", number);
        throw;
      }
    } catch (const std::exception &error) {
      std::printf("caught %s\n", error.what());
    } catch (...) {
      std::puts("caught something");
    }
  }
}
