package server

import "net/http"

// route is one way in. A {code} in its path is a table's, which is opened
// before the guard is asked.
type route struct {
	method, path string
	guard        guard
	handle       func(*call) error
}

const (
	get  = http.MethodGet
	post = http.MethodPost
	put  = http.MethodPut
	api  = "/api/v1"
)

// routes is every way in. No GET changes anything: chat apps fetch links to preview them.
func routes() []route {
	return []route{
		{get, "/healthz", public, (*call).health},
		{get, "/static/{hash}/{path...}", public, (*call).asset},
		{get, "/manifest.webmanifest", public, (*call).manifest},
		{get, "/themes/{version}/{name}", public, (*call).themeSheet},
		{post, "/theme", public, (*call).chooseTheme},
		{post, "/enter", public, (*call).enter},
		{post, "/language", public, (*call).chooseLanguage},

		{get, "/{$}", anyone, (*call).home},
		{get, "/events", anyone, (*call).streamPage},
		{get, "/poll", anyone, (*call).pollPage},
		{get, "/about", anyone, (*call).about},
		{get, "/rules/{game}", anyone, (*call).rules},
		{get, "/new/{game}", anyone, (*call).setUp},
		{post, "/new/{game}", player, (*call).createTable},
		{post, "/quick/{game}", player, (*call).quickMatch},
		{get, "/play/{game}", anyone, (*call).annex},
		{get, "/play/{game}/{page}", anyone, (*call).annex},
		{post, "/play/{game}/{page}", player, (*call).annex},
		{get, "/me", anyone, (*call).profile},
		{post, "/me", player, (*call).rename},
		{post, "/address", player, (*call).chooseAddress},
		{get, "/import", anyone, (*call).importForm},
		{post, "/import", player, (*call).importFile},

		{get, "/t/{code}", anyone, (*call).tablePage},
		{get, "/t/{code}/events", anyone, (*call).streamPage},
		{get, "/t/{code}/poll", anyone, (*call).pollPage},
		{get, "/t/{code}/tv", anyone, (*call).tableTV},
		{get, "/t/{code}/tv/events", anyone, (*call).streamTableTV},
		{get, "/t/{code}/tv/poll", anyone, (*call).pollTableTV},
		{get, "/t/{code}/qr.svg", anyone, (*call).qrCode},
		{get, "/t/{code}/ask", anyone, (*call).ask},
		{get, "/t/{code}/replay", anyone, (*call).replayPage},
		{get, "/t/{code}/report", anyone, (*call).importReport},
		{get, "/t/{code}/record", anyone, (*call).record},
		{post, "/t/{code}/join", player, act((*call).join)},
		{post, "/t/{code}/leave", seated, (*call).leave},
		{post, "/t/{code}/remove", host, act((*call).remove)},
		{post, "/t/{code}/bots", host, act((*call).addBot)},
		{post, "/t/{code}/start", host, act((*call).start)},
		{post, "/t/{code}/moves", seated, (*call).movePage},
		{post, "/t/{code}/draft", seated, act((*call).saveDraft)},
		{post, "/t/{code}/cursor", seated, act((*call).point)},
		{post, "/t/{code}/chat", player, act((*call).say)},
		{post, "/t/{code}/nudge", seated, act((*call).nudge)},
		{post, "/t/{code}/rematch", seated, act((*call).rematch)},

		{get, api + "/openapi.json", public, (*call).openAPI},
		{post, api + "/players", public, answer((*call).apiRegister)},
		{get, api + "/games", anyone, answer((*call).apiGames)},
		{get, api + "/tables", player, answer((*call).apiMyTables)},
		{post, api + "/tables", player, answer((*call).apiCreate)},
		{post, api + "/quick", player, answer((*call).apiQuickMatch)},
		{get, api + "/tables/{code}", anyone, answer((*call).apiTable)},
		{get, api + "/tables/{code}/events", anyone, (*call).apiEvents},
		{get, api + "/tables/{code}/moves", anyone, answer((*call).apiMoves)},
		{get, api + "/tables/{code}/record", anyone, (*call).record},
		{get, api + "/tables/{code}/ask", anyone, answer((*call).apiAsk)},
		{post, api + "/tables/{code}/join", player, answer((*call).join)},
		{post, api + "/tables/{code}/leave", seated, answer((*call).rise)},
		{post, api + "/tables/{code}/remove", host, answer((*call).remove)},
		{post, api + "/tables/{code}/bots", host, answer((*call).addBot)},
		{post, api + "/tables/{code}/start", host, answer((*call).start)},
		{post, api + "/tables/{code}/moves", seated, answer((*call).move)},
		{put, api + "/tables/{code}/draft", seated, answer((*call).saveDraft)},
		{put, api + "/tables/{code}/cursor", seated, answer((*call).point)},
		{post, api + "/tables/{code}/chat", player, answer((*call).say)},
		{post, api + "/tables/{code}/nudge", seated, answer((*call).nudge)},
		{post, api + "/tables/{code}/rematch", seated, answer((*call).rematch)},

		{"", "/", public, (*call).notFound},
	}
}
