package command

import (
	"fmt"

	"parlor/engine"
	"parlor/server/internal/web"
	"parlor/views/kit"
	"parlor/views/settling"
)

// SettlementInput picks the game to settle. Format is "csv" or "text" for a file.
type SettlementInput struct {
	Format string `field:"format"`
	Round  *int   `field:"round"`
}

type settlementJSON struct {
	Round    int           `json:"round"`
	Currency string        `json:"currency"`
	Balances []balanceJSON `json:"balances"`
	Payments []paymentJSON `json:"payments"`
}

type balanceJSON struct {
	Seat  engine.Seat `json:"seat"`
	Name  string      `json:"name"`
	Cents int64       `json:"cents"`
}

type paymentJSON struct {
	From  engine.Seat `json:"from"`
	To    engine.Seat `json:"to"`
	Cents int64       `json:"cents"`
}

type priceInput struct {
	Price string `field:"price"`
}

func setPrice(r *web.Request, in priceInput) error {
	if err := r.Spend(web.Chat, 1); err != nil {
		return err
	}
	if err := r.Table.SetPrice(r.Ctx, r.Player, in.Price); err != nil || r.Room == nil {
		return err
	}
	return r.Room.RememberPrice(r.Table.Stored())
}

// Settlement sends who pays whom, as JSON or as a file.
func (c *Commands) Settlement(r *web.Request, in SettlementInput) error {
	s, err := r.Table.Settlement(r.Ctx, in.Round)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%s-%s-%.4s", kit.T(r.Ctx, "file-name.payments"), s.Ended.Format("2006-01-02"), s.Code)
	switch in.Format {
	case "csv":
		return r.SendFile(name+".csv", "text/csv; charset=utf-8", []byte(settling.CSV(r.Ctx, s)))
	case "text":
		return r.SendFile(name+".txt", "text/plain; charset=utf-8", []byte(settling.Text(r.Ctx, s)))
	case "":
	default:
		return errFormat.With("format", in.Format)
	}
	reply := settlementJSON{Round: s.Round, Balances: []balanceJSON{}, Payments: []paymentJSON{}}
	for _, balance := range s.Balances {
		reply.Currency, reply.Balances = balance.Currency, append(reply.Balances, balanceJSON{balance.Seat, settling.Name(r.Ctx, s, balance.Seat), balance.Cents})
	}
	for _, payment := range s.Payments {
		reply.Payments = append(reply.Payments, paymentJSON{payment.From, payment.To, payment.Cents})
	}
	return r.JSON(reply)
}
