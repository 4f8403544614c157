#include "online/client/fetch.hpp"

#include <curl/curl.h>

#include <memory>

#include "base/clock.hpp"
#include "online/client/link.hpp"

namespace ttt::online {
namespace {

struct Transfer {
  const Call* call = nullptr;
  CURL* handle = nullptr;
  double deadline = now() + call->patience;
  Answer answer{};

  static std::size_t receive(char* data, std::size_t /*one*/, std::size_t size, void* self) {
    auto& transfer = *static_cast<Transfer*>(self);
    long status = 0;
    curl_easy_getinfo(transfer.handle, CURLINFO_RESPONSE_CODE, &status);
    if (transfer.call->listener && status == 200) {
      transfer.deadline = now() + transfer.call->patience;
      transfer.call->listener({data, size});
      return size;
    }
    transfer.answer.body.append(data, size);
    return transfer.answer.body.size() <= max_answer_bytes ? size : 0;
  }
};

// curl_easy_perform() would look at `cancel` only once a second.
CURLcode perform(Transfer& transfer, const std::atomic<bool>& cancel) {
  CURLM* multi = curl_multi_init();
  curl_multi_add_handle(multi, transfer.handle);
  int running = 0;
  while (curl_multi_perform(multi, &running) == CURLM_OK && running > 0 && !cancel &&
         now() < transfer.deadline) {
    curl_multi_poll(multi, nullptr, 0, 100, nullptr);
  }
  const CURLMsg* end = curl_multi_info_read(multi, &running);
  const CURLcode code = end == nullptr ? CURLE_OPERATION_TIMEDOUT : end->data.result;
  curl_multi_remove_handle(multi, transfer.handle);
  curl_multi_cleanup(multi);
  return code;
}

}  // namespace

Answer fetch(const Call& call, const std::atomic<bool>& cancel) {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  const std::unique_ptr<CURL, void (*)(CURL*)> owner(curl_easy_init(), curl_easy_cleanup);
  CURL* handle = owner.get();
  if (started != CURLE_OK || handle == nullptr) return {0, "libcurl could not start"};

  curl_slist* headers = curl_slist_append(nullptr, "Content-Type: application/json");
  if (!call.token.empty()) {
    headers = curl_slist_append(headers, ("Authorization: Bearer " + call.token).c_str());
  }
  Transfer transfer{&call, handle};
  curl_easy_setopt(handle, CURLOPT_URL, call.url.c_str());
  if (is_loopback_host(host_of(call.url))) curl_easy_setopt(handle, CURLOPT_NOPROXY, "*");
  curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers);
  curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, Transfer::receive);
  curl_easy_setopt(handle, CURLOPT_WRITEDATA, &transfer);
  if (call.body) curl_easy_setopt(handle, CURLOPT_POSTFIELDS, call.body->c_str());
  const CURLcode code = perform(transfer, cancel);
  curl_slist_free_all(headers);
  if (code == CURLE_WRITE_ERROR) return {0, "The answer is too long"};
  if (code != CURLE_OK) return {0, curl_easy_strerror(code)};
  curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &transfer.answer.status);
  return transfer.answer;
}

}  // namespace ttt::online
