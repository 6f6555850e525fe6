package server

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/toolgate/toolgate/internal/base/term"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/internal/team/wire"
)

// announce queues a request's notice for the webhook. A slow webhook never holds up a request.
func (s *Server) announce(device store.Token, ask *wire.Ask) {
	if s.Webhook == "" {
		return
	}
	notice := fmt.Sprintf("The agent of %s on %s asks for approval: %s\n%s/",
		quote(device.Member), quote(device.Name), quote(cmp.Or(ask.Reason, ask.Tool)), s.URL)
	select {
	case s.notices <- notice:
	default:
		s.metrics.lostNotices.Inc()
	}
}

// quote sets text as code, in which Slack finds no mention, link or markup.
func quote(text string) string {
	const maxLength = 300
	text = term.Escape(strings.Join(strings.Fields(text), " "))
	if len(text) > maxLength {
		text = strings.ToValidUTF8(text[:maxLength], "") + "…"
	}
	return "`" + strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "`", "'").Replace(text) + "`"
}

func (s *Server) sendNotices() {
	for {
		select {
		case text := <-s.notices:
			if err := s.deliver(text); err != nil {
				s.metrics.lostNotices.Inc()
				s.Log.Warn("the webhook failed", "error", err)
			}
		case <-s.alive.Done():
			return
		}
	}
}

// deliver tries three times.
func (s *Server) deliver(text string) (err error) {
	for _, wait := range []time.Duration{0, time.Second, 3 * time.Second} {
		select {
		case <-time.After(wait):
		case <-s.alive.Done():
			return s.alive.Err()
		}
		err = s.post(text)
		if err == nil {
			break
		}
	}
	return err
}

func (s *Server) post(text string) error {
	body, err := json.Marshal(map[string]any{"text": text, "unfurl_links": false})
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(s.alive, http.MethodPost, s.Webhook, bytes.NewReader(body))
	if err != nil {
		return errors.New("its URL is malformed")
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: 10 * time.Second}).Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err // the URL is a secret
	}
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("it answered %s", response.Status)
	}
	return nil
}
