#include <regex.h>

#include "tests/support/catch.hpp"

TEST_CASE("the drivers' regcomp is the system's, and not Oniguruma's") {
  regex_t pattern{};
  REQUIRE(regcomp(&pattern, "^(mist|wisp)$", REG_EXTENDED) == 0);
  CHECK(regexec(&pattern, "wisp", 0, nullptr, 0) == 0);
  CHECK(regexec(&pattern, "WISP", 0, nullptr, 0) == REG_NOMATCH);
  regfree(&pattern);
}
