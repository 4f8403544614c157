#include "classroom/review/loopback.hpp"

#include <microhttpd.h>
#include <netinet/in.h>

#include <memory>
#include <random>
#include <utility>

#include "arena/ask.hpp"
#include "base/text.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t longest_post = 5'000'000;

// The page may run its own script alone, whatever a student's text has in it.
constexpr const char* content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
    "frame-ancestors 'none'";

struct Service {
  const Responder* respond;
  std::string root;  // The secret, between slashes.
};

std::string fresh_secret() {
  std::random_device random;
  std::string secret;
  while (secret.size() < 32) secret += "0123456789abcdef"[random() % 16];
  return secret;
}

// Another site's name may be made to point here, and its page would then name that as the host.
bool is_meant_for_us(MHD_Connection* connection) {
  const char* header = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Host");
  const std::string_view host = header != nullptr ? header : "";
  const std::string_view name = host.substr(0, host.find(':'));
  return name == "127.0.0.1" || name == "localhost";
}

MHD_Result send_reply(MHD_Connection* connection, Reply reply) {
  MHD_Response* response =
      MHD_create_response_from_buffer(reply.body.size(), reply.body.data(), MHD_RESPMEM_MUST_COPY);
  MHD_add_response_header(response, "Content-Type", (reply.type + "; charset=utf-8").c_str());
  MHD_add_response_header(response, "Content-Security-Policy", content_policy);
  MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
  MHD_add_response_header(response, "Referrer-Policy", "no-referrer");
  MHD_add_response_header(response, "Cache-Control", "no-store");
  const MHD_Result result = MHD_queue_response(connection, reply.status, response);
  MHD_destroy_response(response);
  return result;
}

// It is called for the head of a request, for each piece of its body, and at its end.
MHD_Result on_request(void* context, MHD_Connection* connection, const char* url,
                      const char* method, const char* /*version*/, const char* piece,
                      std::size_t* size, void** state) {
  const Service& service = *static_cast<const Service*>(context);
  if (!std::string_view(url).starts_with(service.root) || !is_meant_for_us(connection)) {
    return send_reply(connection,
                      {404, "text/plain", "Open the whole address that grade printed."});
  }
  if (*state == nullptr) {
    *state = std::make_unique<std::string>().release();
    return MHD_YES;
  }
  std::string& body = *static_cast<std::string*>(*state);
  if (*size > 0) {
    body.append(piece, std::exchange(*size, 0));
    return body.size() <= longest_post ? MHD_YES : MHD_NO;
  }
  try {
    const bool is_post = std::string_view(method) == "POST";
    return send_reply(connection,
                      (*service.respond)(url + service.root.size(), is_post ? body : ""));
  } catch (const std::exception& error) {
    return send_reply(connection, {400, "text/plain", error.what()});
  }
}

void on_end(void* /*context*/, MHD_Connection* /*connection*/, void** state,
            MHD_RequestTerminationCode /*cause*/) {
  const std::unique_ptr<std::string> body(static_cast<std::string*>(*state));
}

}  // namespace

void serve_on_loopback(const Responder& respond,
                       const std::function<void(const std::string&)>& announce,
                       const std::atomic<bool>& stop) {
  Service service{&respond, cat('/', fresh_secret(), '/')};
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  const std::unique_ptr<MHD_Daemon, void (*)(MHD_Daemon*)> daemon(
      MHD_start_daemon(MHD_NO_FLAG, 0, nullptr, nullptr, on_request, &service, MHD_OPTION_SOCK_ADDR,
                       &address, MHD_OPTION_NOTIFY_COMPLETED, on_end, nullptr, MHD_OPTION_END),
      MHD_stop_daemon);
  if (!daemon) throw OutOfResources("The review cannot listen on 127.0.0.1.");
  const unsigned port = MHD_get_daemon_info(daemon.get(), MHD_DAEMON_INFO_BIND_PORT)->port;
  announce(cat("http://127.0.0.1:", port, service.root));
  while (!stop) MHD_run_wait(daemon.get(), 100);
}

}  // namespace ttt::classroom
