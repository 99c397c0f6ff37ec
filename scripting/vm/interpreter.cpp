#include "scripting/vm/interpreter.hpp"

#include <mruby/compile.h>
#include <mruby/debug.h>
#include <mruby/irep.h>

#include <algorithm>
#include <charconv>

#include "engine/core/finally.hpp"
#include "scripting/vm/api.hpp"
#include "scripting/vm/watchdog.hpp"

namespace wisp::vm {
namespace {

std::string text_of(mrb_value string) {
  return mrb_string_p(string) ? std::string(RSTRING_PTR(string), static_cast<std::size_t>(RSTRING_LEN(string))) : "";
}

/// Reads "file:line" or "file:line:in method".
Place parse_place(std::string text) {
  Place place;
  if (const auto in = text.rfind(":in "); in != std::string::npos) {
    place.method = text.substr(in + 4);
    text.resize(in);
  }
  const auto colon = text.rfind(':');
  if (colon != std::string::npos) std::from_chars(text.data() + colon + 1, text.data() + text.size(), place.line);
  place.file = text.substr(0, colon);
  return place;
}

/// A block, and a method written in C, are listed at the same line as their caller. The outermost names the method.
void merge_repeats(std::vector<Place>& backtrace) {
  const auto same_line = [](const Place& a, const Place& b) { return a.line == b.line && a.file == b.file; };
  backtrace.erase(backtrace.begin(), std::unique(backtrace.rbegin(), backtrace.rend(), same_line).base());
}

/// Calls a method that a script may have redefined, and gives nil if it raises.
mrb_value ask(mrb_state* mrb, mrb_value receiver, const char* method) {
  struct Question {
    mrb_value receiver;
    const char* method;
  } question{receiver, method};
  const auto body = [](mrb_state* state, void* data) {
    return mrb_funcall(state, static_cast<Question*>(data)->receiver, static_cast<Question*>(data)->method, 0);
  };
  mrb_bool failed = false;
  const mrb_value answer = mrb_protect_error(mrb, body, &question, &failed);
  return failed ? mrb_nil_value() : answer;
}

[[noreturn]] void raise_syntax_error(mrb_state* mrb, const std::string& file, int line, const std::string& message) {
  const mrb_value error = mrb_exc_new(mrb, E_SYNTAX_ERROR, message.data(), static_cast<mrb_int>(message.size()));
  mrb_iv_set(mrb, error, mrb_intern_lit(mrb, "@wisp_place"), to_ruby(mrb, fmt::format("{}:{}", file, line)));
  raise(mrb, error);
}

} // namespace

SourceLine game_line(mrb_state* mrb) {
  for (const mrb_callinfo* call = mrb->c->ci; call >= mrb->c->cibase; --call) {
    if (call->proc == nullptr || MRB_PROC_CFUNC_P(call->proc) || call->pc == nullptr) continue;
    const mrb_irep* code = call->proc->body.irep;
    if (code == nullptr || code->debug_info == nullptr) continue;
    const auto offset = static_cast<std::uint32_t>(call->pc - 1 - code->iseq);
    const char* file = mrb_debug_get_filename(mrb, code, offset);
    if (file != nullptr && !std::string_view(file).starts_with("./"))
      return {file, mrb_debug_get_line(mrb, code, offset)};
  }
  return {};
}

Interpreter::Interpreter(const Limits& limits, void* host)
    : watchdog_(std::make_unique<Watchdog>(limits)),
      api_(std::make_unique<Api>()),
      host_(host),
      mrb_(mrb_open_allocf(&Watchdog::allocate, watchdog_.get())) {
  if (mrb_ == nullptr) fail(Fault::limit, "there is not enough memory to start Ruby");
  mrb_->ud = this;
  watchdog_->watch(mrb_);
  protect([this](mrb_state* mrb) {
    // Generational collection pauses for tens of milliseconds; incremental collection does not.
    mrb_funcall(mrb, mrb_obj_value(mrb_module_get(mrb, "GC")), "generational_mode=", 1, mrb_false_value());
    // With mruby's 200, a collection lasts so long that a busy game's garbage outgrows the cache before it is swept.
    constexpr int step_ratio = 800;
    mrb->gc.step_ratio = step_ratio;
    wisp_ = mrb_define_module(mrb, "Wisp");
    overrun_ = mrb_define_class_under(mrb, wisp_, "Overrun", mrb->eException_class);
    for (const char* name : {"StateError", "FileError", "LimitError"}) {
      mrb_gc_register(mrb, mrb_obj_value(mrb_define_class_under(mrb, wisp_, name, mrb->eStandardError_class)));
    }
    mrb_gc_register(mrb, mrb_obj_value(wisp_));
    mrb_gc_register(mrb, mrb_obj_value(overrun_));
  });
}

Interpreter::~Interpreter() {
  watchdog_->watch(nullptr);
  mrb_close(mrb_);
}

RClass* Interpreter::error_class(Fault fault) const {
  switch (fault) {
    case Fault::argument: return mrb_class_get(mrb_, "ArgumentError");
    case Fault::type: return mrb_class_get(mrb_, "TypeError");
    case Fault::state: return mrb_class_get_under(mrb_, wisp_, "StateError");
    case Fault::file: return mrb_class_get_under(mrb_, wisp_, "FileError");
    case Fault::limit: break;
  }
  return mrb_class_get_under(mrb_, wisp_, "LimitError");
}

void Interpreter::raise_first_overrun(mrb_value error) {
  if (mrb_nil_p(first_overrun_)) {
    first_overrun_ = error;
    mrb_gc_register(mrb_, error);
  }
  raise(mrb_, first_overrun_);
}

void Interpreter::protect(const std::function<void(mrb_state*)>& body) {
  const int arena = mrb_gc_arena_save(mrb_);
  const Finally restore([&] { mrb_gc_arena_restore(mrb_, arena); });
  const auto guarded = [](mrb_state* mrb, void* data) {
    return translating_errors(mrb, [&] {
      (*static_cast<const std::function<void(mrb_state*)>*>(data))(mrb);
      if (mrb->exc != nullptr) raise(mrb, mrb_obj_value(mrb->exc));
      return mrb_nil_value();
    });
  };
  mrb_bool failed = false;
  watchdog_->enter();
  const mrb_value result =
      mrb_protect_error(mrb_, guarded, const_cast<void*>(static_cast<const void*>(&body)), &failed);
  watchdog_->leave();
  if (!mrb_nil_p(first_overrun_)) mrb_gc_unregister(mrb_, std::exchange(first_overrun_, mrb_nil_value()));
  if (!failed) return;
  drawing = false;
  throw describe(result);
}

ScriptError Interpreter::describe(mrb_value exception) {
  ScriptError error;
  if (!mrb_exception_p(exception)) {
    error.message = "a break or throw had nowhere to go";
    return error;
  }
  watchdog_->enter();
  const Finally leave([this] { watchdog_->leave(); });
  error.kind = mrb_obj_classname(mrb_, exception);
  error.message = text_of(ask(mrb_, exception, "wisp_message"));
  if (error.message.empty()) error.message = text_of(ask(mrb_, exception, "message"));

  const mrb_value status = mrb_iv_get(mrb_, exception, mrb_intern_lit(mrb_, "@wisp_exit_status"));
  if (mrb_integer_p(status)) error.exit_status = static_cast<int>(mrb_integer(status));

  const mrb_value own_place = mrb_iv_get(mrb_, exception, mrb_intern_lit(mrb_, "@wisp_place"));
  if (mrb_string_p(own_place)) error.backtrace.push_back(parse_place(text_of(own_place)));
  const mrb_value lines = ask(mrb_, exception, "backtrace");
  for (mrb_int index = 0; mrb_array_p(lines) && index < RARRAY_LEN(lines); ++index) {
    Place place = parse_place(text_of(RARRAY_PTR(lines)[index]));
    if (place.line > 0) error.backtrace.push_back(std::move(place));
  }
  if (mrb_obj_ptr(exception) == mrb_->nomem_err && watchdog_->refused_file() != nullptr) {
    error.message = "this needs more memory than a game may use";
    error.backtrace = {{watchdog_->refused_file(), watchdog_->refused_line()}};
  }
  if (!std::ranges::all_of(error.backtrace, &Place::is_library))
    std::erase_if(error.backtrace, std::mem_fn(&Place::is_library));
  merge_repeats(error.backtrace);
  return error;
}

mrb_value Interpreter::run_source(std::string_view source, const std::string& file) {
  mrb_ccontext* context = mrb_ccontext_new(mrb_);
  const Finally free_context([&] { mrb_ccontext_free(mrb_, context); });
  context->capture_errors = true;
  mrb_ccontext_filename(mrb_, context, file.c_str());
  mrb_parser_state* parser = mrb_parse_nstring(mrb_, source.data(), source.size(), context);
  if (parser == nullptr) fail(Fault::limit, "there is not enough memory to read {}", file);
  const Finally free_parser([&] { mrb_parser_free(parser); });
  RProc* program = parser->nerr > 0 ? nullptr : mrb_generate_code(mrb_, parser);
  if (parser->nerr > 0) raise_syntax_error(mrb_, file, parser->error_buffer[0].lineno, parser->error_buffer[0].message);
  if (program == nullptr) fail(Fault::limit, "there is not enough memory to compile {}", file);
  return run(program);
}

void Interpreter::run_bytecode(const std::uint8_t* bytecode) {
  mrb_ccontext* context = mrb_ccontext_new(mrb_);
  const Finally free_context([&] { mrb_ccontext_free(mrb_, context); });
  context->no_exec = true;
  run(mrb_proc_ptr(mrb_load_irep_cxt(mrb_, bytecode, context)));
}

mrb_value Interpreter::run(RProc* program) {
  // Backtraces point into the code without keeping it alive.
  mrb_gc_register(mrb_, mrb_obj_value(program));
  mrb_state* const mrb = mrb_; // the macro below names it
  MRB_PROC_SET_TARGET_CLASS(program, mrb_->object_class);
  program->upper = nullptr;
  program->flags |= MRB_PROC_SCOPE | MRB_PROC_STRICT;
  return mrb_yield_with_class(mrb_, mrb_obj_value(program), 0, nullptr, mrb_top_self(mrb_), mrb_->object_class);
}

} // namespace wisp::vm
