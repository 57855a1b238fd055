// The standard containers bring a large graph of debug information, most of which is shared.
#include <map>
#include <string>
#include <vector>

std::map<int, int> squares(int count) {
  std::map<int, int> all;
  for (int i = 0; i < count; ++i) all[i] = i * i;
  return all;
}

std::string join(const std::vector<std::string> &words) {
  std::string text;
  for (const auto &word : words) text += word + ' ';
  return text;
}
