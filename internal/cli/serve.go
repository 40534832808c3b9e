package cli

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"syscall"
	"time"

	"parlor/internal/lan"
	"parlor/internal/store"
	"parlor/internal/words"
	"parlor/packaging"
	"parlor/server"
	"parlor/views/home"
)

// shutdownPatience is under the ten seconds after which supervisors kill.
const shutdownPatience = 5 * time.Second

type serveCommand struct {
	Listen string `default:"${listen}" env:"PARLOR_LISTEN" placeholder:"ADDRESS" help:"Where to listen (${default})."`
	dataFlag
	BaseURL           string   `name:"base-url" env:"PARLOR_BASE_URL" placeholder:"URL" help:"Where guests reach Parlor, with any sub-path."`
	TrustedProxy      []string `env:"PARLOR_TRUSTED_PROXY" placeholder:"RANGE" help:"Addresses or ranges whose X-Forwarded headers count."`
	Door              string   `env:"PARLOR_DOOR" placeholder:"WHO" help:"Who comes in without an invitation or the join secret: home (the default), invited (nobody; the default with a secret) or open (all)."`
	JoinSecret        string   `env:"PARLOR_JOIN_SECRET" placeholder:"SECRET" help:"What strangers without an invitation must know."`
	JoinSecretFile    string   `env:"PARLOR_JOIN_SECRET_FILE" placeholder:"FILE" help:"A file that holds the join secret."`
	AdminPassword     string   `env:"PARLOR_ADMIN_PASSWORD" placeholder:"PASSWORD" help:"What opens /admin and /metrics. Without it, a one-time link lets you choose one."`
	AdminPasswordFile string   `env:"PARLOR_ADMIN_PASSWORD_FILE" placeholder:"FILE" help:"A file that holds the admin password."`
	BackupFolder      string   `env:"PARLOR_BACKUP_FOLDER" placeholder:"DIR" help:"The full path of a second folder, which gets a copy of each daily backup."`
	User              string   `env:"PARLOR_USER" placeholder:"UID:GID" help:"Start as root, give the data folder to this user, and become them."`
	domainFlags
	MDNS      bool       `name:"mdns" default:"true" negatable:"" env:"PARLOR_MDNS" help:"Answer for the name parlor.local, except on loopback and in a container."`
	LogFormat string     `default:"text" enum:"text,json" env:"PARLOR_LOG_FORMAT" help:"How to log: text or json."`
	LogLevel  slog.Level `default:"info" env:"PARLOR_LOG_LEVEL" placeholder:"LEVEL" help:"What to log: debug (each request), info, warn or error."`
	RateLimit bool       `default:"true" negatable:"" env:"PARLOR_RATE_LIMIT" help:"Limit how often a player or an address may ask."`
}

func (c *serveCommand) Run(env *environment) (err error) {
	paceCollector()
	ctx, stop := signal.NotifyContext(env.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	folder := c.folder()
	if err := c.readOptions(folder); err != nil {
		return err
	}
	config, err := c.config(env)
	if err != nil {
		return err
	}
	listener, err := listen(ctx, "--listen", c.Listen)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }() // Serving closes it too.
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	config.Reachable = func() []netip.AddrPort { return lan.ThisMachine().Reachable(bound) }
	config.Networks = func() []netip.Prefix { return lan.ThisMachine().Networks }
	var secure net.Listener
	if config.Certificate, secure, err = c.listenForDomain(ctx, folder, config.Log); err != nil {
		return err
	}
	if err := c.giveUpRoot(folder); err != nil {
		return err
	}

	if config.Store, err = store.Open(ctx, folder); err != nil {
		return err
	}
	parlor, err := server.Run(config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, parlor.Close()) }()
	config.Values = *parlor.Settings().Now()
	link := prepareAdminLink(config, bound, parlor.Settings())

	web := parlor.HTTP()
	failed := make(chan error, 2)
	go func() { failed <- web.Serve(listener) }()
	if secure != nil {
		go func() { failed <- web.Serve(secure) }()
		go config.Certificate.Run(ctx)
	}
	config.Log.Info("serving", "version", packaging.Version, "listen", bound, "data", config.Store.Folder(), "door", config.Admits())
	printBanner(env.stdout, config, bound, link, c.MDNS && announce(ctx, config.Reachable(), config.Log))
	select {
	case err := <-failed:
		return err
	case err := <-parlor.Failed():
		return err
	case <-ctx.Done():
	}
	config.Log.Info("stopping")
	patience, cancel := context.WithTimeout(context.Background(), shutdownPatience)
	defer cancel()
	if web.Shutdown(patience) != nil {
		return web.Close()
	}
	return nil
}

func (c *serveCommand) config(env *environment) (config server.Config, err error) {
	config = server.Config{Shelf: env.shelf, Log: c.logger(env.stderr), Credits: credits, RateLimit: c.RateLimit, Chance: env.chance}
	config.Values, err = c.settings()
	return config, err
}

func (c *serveCommand) logger(out io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(out, options))
	}
	return slog.New(slog.NewTextHandler(out, options))
}

func credits() (all []home.Credit) {
	for _, credit := range words.Credits() {
		all = append(all, home.Credit(credit))
	}
	return all
}
