// Bit fields, unions, variadics, atomics, computed jumps, vectors and unusual numbers.
#include <stdarg.h>
#include <stdatomic.h>

typedef float Lanes __attribute__((vector_size(16)));

struct node {
  struct node *next;
  unsigned tag : 3, live : 1;
  union {
    long whole;
    double real;
  };
  char name[];
};

struct matrix {
  double cells[4][4];
};

static const char *const names[] = {"zero", "one", "two\n"};
_Atomic(struct node *) head;
atomic_int pushes;
volatile int ready;
__attribute__((weak)) _Complex double turn = 1.0;

const char *push(struct node *node) {
  node->next = atomic_load_explicit(&head, memory_order_acquire);
  while (!atomic_compare_exchange_weak(&head, &node->next, node) || !ready) {}
  atomic_fetch_add(&pushes, node->live);
  atomic_thread_fence(memory_order_release);
  return names[node->tag % 3];
}

long double total(int count, ...) {
  va_list items;
  va_start(items, count);
  long double sum = 0.25L;
  while (count--) sum += va_arg(items, double);
  va_end(items);
  return sum;
}

int interpret(const unsigned char *code) {
  static void *const steps[] = {&&stop, &&add, &&twice};
  int value = 0;
  goto *steps[*code++];
add:
  value += *code++;
  goto *steps[*code++];
twice:
  value *= 2;
  goto *steps[*code++];
stop:
  return value;
}

struct matrix scaled(struct matrix matrix, int size, const double *restrict factors) {
  double copy[size];
  for (int i = 0; i < size; i++) copy[i] = factors[i] * __real__(turn * turn);
  for (int i = 0; i < 16; i++) matrix.cells[i / 4][i % 4] *= copy[i % size];
  return matrix;
}

Lanes mix(Lanes a, Lanes b, unsigned __int128 choice) {
  __asm__ volatile("" ::: "memory");
  switch (__builtin_popcountll(choice >> 60)) {
  case 0: return a + b;
  case 3: return __builtin_shufflevector(a, b, 0, 5, 2, 7);
  case 9: __builtin_trap();
  default: return a * b;
  }
}
