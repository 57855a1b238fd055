// Virtual calls, exceptions, templates, lambdas and statics with constructors.
namespace shapes {
enum class Kind : unsigned char { Disc, Box };

struct Shape {
  virtual ~Shape() = default;
  virtual double area() const = 0;
  static inline int made = 0;
};

struct Named {
  const char *name = "unnamed";
};

struct Box final : virtual Shape, Named {
  Box(double w, double h) : w(w), h(h) { ++made; }
  double area() const override { return w * h; }
  double w, h;
  Kind kind = Kind::Box;
};
} // namespace shapes

using namespace shapes;

struct TooLarge {
  double by;
};

template <class F, class... Items> auto sum(F measure, const Items &...items) { return (measure(items) + ...); }

Box unit(1, 1);
thread_local int depth = 1;
void report(double (Shape::*measure)() const, const Shape &shape);

double checked(Shape &shape, double limit) {
  static Box spare(limit, 2);
  try {
    report(&Shape::area, shape);
    double total = sum([&](const Shape &each) { return each.area() * depth; }, shape, unit, spare);
    if (total > limit) throw TooLarge{total - limit};
    return dynamic_cast<Box *>(&shape) ? total : -total;
  } catch (const TooLarge &error) {
    return error.by;
  } catch (...) {
    throw;
  }
}
