package server

import "net/http"

func (c *call) health() error {
	if err := c.server.config.Store.Ping(c.ctx); err != nil {
		c.server.config.Log.Error("the database cannot be read", "error", err)
		c.write(http.StatusServiceUnavailable, "text/plain; charset=utf-8", []byte("the database cannot be read\n"))
		return nil
	}
	c.write(http.StatusOK, "text/plain; charset=utf-8", []byte("ok\n"))
	return nil
}
